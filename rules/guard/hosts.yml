# When each event is sent, by any agent's name for it.
moments:
  PreToolUse: before
  preToolUse: before
  BeforeTool: before
  beforeShellExecution: before
  beforeMCPExecution: before
  beforeReadFile: before
  PostToolUse: after
  PostToolUseFailure: after
  postToolUse: after
  postToolUseFailure: after
  AfterTool: after
  afterShellExecution: after
  Stop: stop
  stop: stop
  agentStop: stop
  AfterAgent: stop

# What follows `yamtam guard hook` at each moment, for when it is missing, broken or killed. A call
# is then denied if the guard has left `if-broken` on this machine. A team shares these files, so on
# other machines it passes, and the user is told as the session starts.
#
# PowerShell may be given the same line. It leaves by `exit`, with the guard's exit code, and takes
# all from `#` on for a comment. To sh, that `exit` ends only a subshell and `#` is part of a word.
endings:
  before: >-
    ; case "$?$(exit $LASTEXITCODE)"# in 0#) ;; 2#) exit 2;;
    *) cat "${XDG_STATE_HOME:-$HOME/.local/state}/yamtam/if-broken" >&2 2>/dev/null && exit 2; echo 'PASS';; esac
  after: &quietly >-
    ; case "$?$(exit $LASTEXITCODE)"# in 0#) ;; *) echo '{}';; esac
  stop: *quietly
  start: >-
    ; case "$?$(exit $LASTEXITCODE)"# in 0#) ;; *) echo 'NOTICE';; esac
notice: The yamtam guard is not running, because yamtam is missing or broken on this machine.

# How the guard is registered. `signs` show that a project uses the agent. Each event gets the
# `handler`, with the event's own keys added, and with the command under `command_keys`. Handlers
# stand in a group of their own where the agent is `grouped`. They are written to `file`, and
# looked for in all of `settings`, in the project and in the home folder.
# `moved_by` is a variable that names another place for the agent's folder in the home folder.
# The agent does not start if it rejects a file that it `needs`.
#
# `pass` is the answer that lets a call go on, and `notice_key` holds the notice in an answer.
# `plain_keys` get the command with no ending. One with the `earlier_ending` is brought up to date,
# unless the user has set a key in `compulsory`.
agents:
  claude:
    title: Claude Code
    file: .claude/settings.json
    settings: [.claude/settings.json, .claude/settings.local.json]
    moved_by: CLAUDE_CONFIG_DIR
    notice_key: systemMessage
    earlier_ending: &unless-missing '; exit "$LASTEXITCODE${LASTEXITCODE-$(($?%127))}"'
    signs: [.claude, CLAUDE.md]
    grouped: true
    handler: {type: command, timeout: 30}
    events:
      PreToolUse: {onFailure: block}
      PostToolUse: {}
      PostToolUseFailure: {}
      Stop: {}
      SessionStart: {}
  cursor:
    title: Cursor
    file: .cursor/hooks.json
    settings: [.cursor/hooks.json]
    signs: [.cursor, .cursorrules]
    top: {version: 1}
    pass: '{"permission": "allow"}'
    notice_key: additional_context
    compulsory: {failClosed: true}
    handler: {timeout: 30}
    events:
      beforeShellExecution: {}
      beforeMCPExecution: {}
      preToolUse: {matcher: Read|Write|Delete|Grep}
      postToolUse: {}
      postToolUseFailure: {}
      stop: {loop_limit: 1}
      sessionStart: {}
  codex:
    title: Codex
    file: .codex/hooks.json
    settings: [.codex/hooks.json, .codex/config.toml]
    moved_by: CODEX_HOME
    needs: [.codex/config.toml]
    signs: [.codex]
    notice_key: systemMessage
    plain_keys: [commandWindows]
    compulsory: {onFailure: block}
    grouped: true
    handler: {type: command, timeout: 30}
    events:
      PreToolUse: {}
      PostToolUse: {}
      Stop: {}
      SessionStart: {}
    note: Codex runs a project's hooks only once you have approved them with /hooks.
  gemini:
    title: Gemini CLI
    file: .gemini/settings.json
    settings: [.gemini/settings.json]
    needs: [.gemini/settings.json]
    signs: [.gemini, GEMINI.md]
    notice_key: systemMessage
    earlier_ending: *unless-missing
    grouped: true
    handler: {name: yamtam, type: command, timeout: 30000}
    events:
      BeforeTool: {}
      AfterTool: {}
      AfterAgent: {}
      SessionStart: {}
  copilot:
    title: Copilot
    file: .github/hooks/yamtam.json
    settings: [.github/hooks/yamtam.json, .github/copilot/settings.json, .github/copilot/settings.local.json]
    signs: [.github/hooks, .github/copilot, .github/copilot-instructions.md]
    top: {version: 1}
    notice_key: additionalContext
    earlier_ending: *unless-missing
    command_keys: [bash, powershell]
    handler: {type: command, timeoutSec: 30}
    events:
      preToolUse: {}
      postToolUse: {}
      agentStop: {}
      sessionStart: {}
    note: Copilot's cloud agent is guarded only if its setup steps install yamtam.
