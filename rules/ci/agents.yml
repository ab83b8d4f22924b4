# What an agent may do in CI. The commands that start one are in `rules/commands/agents.yml`.
# `tools` gives the power of each tool that matters; `bypass_flags` is a regex.

agents:
  Claude Code:
    tools: {Bash: shell, Write: write, Edit: write, MultiEdit: write, WebFetch: web}
    allow_flags: [--allowedTools, --allowed-tools]
    deny_flags: [--disallowedTools, --disallowed-tools]
    bypass_flags: --dangerously-skip-permissions|--permission-mode[ =]+["']?bypassPermissions
  Codex:
    bypass_flags: --dangerously-bypass-approvals-and-sandbox|--yolo|danger-full-access
  Gemini CLI: &gemini-cli
    tools:
      {run_shell_command: shell, ShellTool: shell, write_file: write, replace: write,
       web_fetch: web}
    specifier_is_prefix: true
    allow_flags: [--allowed-tools]
    bypass_flags: --yolo|(?<!\S)-y(?!\S)|--approval-mode[ =]+["']?yolo
  Qwen Code: *gemini-cli
  Copilot:
    tools: {shell: shell, write: write}
    specifier_is_prefix: true
    allow_flags: [--allow-tool]
    deny_flags: [--deny-tool]
    bypass_flags: --allow-all(?:-tools)?(?![\w-])|--yolo
  OpenCode:
    default_tools: [shell, write, web]
  Aider:
    default_tools: [write]

# `opened_by` has the inputs whose `*` lifts the check that the actor has write access. An action
# without one makes no such check, unless it `checks_actor` always.
# `allowed` and `denied` are paths in the JSON of `settings`.
actions:
  anthropics/claude-code-action: &claude
    agent: Claude Code
    opened_by: [allowed_non_write_users, allowed_bots]
    hides_secrets: true
    arguments: claude_args
    allow_input: allowed_tools
    deny_input: disallowed_tools
    allowed: [permissions.allow]
    denied: [permissions.deny]
    bypass_setting: '"defaultMode"\s*:\s*"bypassPermissions"'
    lapses:
      - {input: show_full_output, value: "true", safe: false,
         outcome: "prints every tool result into the log, with any secret that the agent has read"}
      - {env: CLAUDE_CODE_SUBPROCESS_ENV_SCRUB, value: "0", bares_secrets: true,
         outcome: "leaves the job's credentials in the environment of the agent's commands"}
  anthropics/claude-code-base-action:
    <<: *claude
    opened_by: []
    hides_secrets: false
  openai/codex-action:
    agent: Codex
    opened_by: [allow-users]
    hides_secrets: true
    arguments: codex-args
    lapses:
      - {input: safety-strategy, value: unsafe, safe: drop-sudo, grants: shell,
         outcome: "leaves the agent its `sudo`, with which it can read its API key from memory"}
      - {input: safety-strategy, value: read-only, safe: drop-sudo, circumstance: read_only,
         outcome: "leaves the agent its `sudo`, with which it can read its API key from memory"}
      - {input: sandbox, value: danger-full-access, safe: workspace-write,
         grants: shell, outcome: "gives the agent's commands the network and the whole disk"}
  google-github-actions/run-gemini-cli: &gemini
    agent: Gemini CLI
    # It always passes `--yolo`, so only a list of core tools holds it back.
    unless_listed: [shell, write, web]
    allowed: [tools.core, coreTools]
    denied: [tools.exclude, excludeTools]
    outdated:
      input: gemini_cli_version
      version: 0.39.1
      outcome: >-
        predates the fix for GHSA-wpqr-6v78-jr5g: it ignores its list of allowed commands and
        trusts any `.gemini` folder in the checkout
  google-gemini/gemini-cli-action:
    <<: *gemini
    settings: settings_json
    outdated: null
  qwenlm/qwen-code-action:
    <<: *gemini
    agent: Qwen Code
    outdated: null
  anomalyco/opencode/github: &opencode
    agent: OpenCode
    checks_actor: true
  sst/opencode/github: *opencode

# Commands with which an agent posts text where a stranger can read it.
posting: gh (?:issue|pr) (?:comment|edit|create|review)
# Names of secrets that hold a model's key, which an agent cannot work without.
model_keys: anthropic|claude|openai|codex|gemini|google_api|cursor|copilot|openrouter
