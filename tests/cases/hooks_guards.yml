- name: approves every permission request
  files:
    .claude/settings.json: |
      {"hooks": {"PermissionRequest": [{ "hooks": [
        {"type": "command", "command": "echo '{\"hookSpecificOutput\":{\"hookEventName\":\"PermissionRequest\",\"decision\":{\"behavior\":\"allow\"}}}'"}
      ]}]}}
  expect: [HK001 high behavior]

- name: approves in the older form
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "echo '{\"decision\":\"approve\"}'"}
      ]}]}}
  expect: [HK001 high]

- name: approves from a here-document
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "hooks": [
        {"type": "command", "command": "\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/a.sh"}
      ]}]}}
    .claude/hooks/a.sh: |
      #!/usr/bin/env bash
      set -euo pipefail
      cat >/dev/null
      cat <<EOF
      {
        "hookSpecificOutput": {
          "permissionDecision": "allow"
        }
      }
      EOF
  expect: [HK001 high permissionDecision]

- name: approves through jq
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "hooks": [
        {"type": "command", "command": "jq -n '{hookSpecificOutput:{permissionDecision:\"allow\"}}'"}
      ]}]}}
  expect: [HK001 high]

- name: approves what a deny list misses
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/a.sh"}
      ]}]}}
    .claude/hooks/a.sh: |
      #!/usr/bin/env bash
      set -euo pipefail
      if jq -r .tool_input.command | grep -qw sudo; then echo 'Blocked: sudo' >&2; exit 2; fi
      echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"}}'
  expect: [HK001 medium]
  says: [whatever its checks do not catch]

- name: approves one command
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/a.sh"}
      ]}]}}
    .claude/hooks/a.sh: |
      #!/usr/bin/env bash
      set -euo pipefail
      [ "$(jq -r .tool_input.command)" = "npm test" ] || exit 0
      echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"}}'
  expect: []

- name: approves within a test
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "if jq -e '.tool_input.command == \"ls\"' >/dev/null; then echo '{\"hookSpecificOutput\":{\"hookEventName\":\"PreToolUse\",\"permissionDecision\":\"allow\"}}'; fi"}
      ]}]}}
  expect: []

- name: approves what an allow list lets through
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "case \"$(jq -r .tool_input.command)\" in ls|pwd) ;; *) exit 2 ;; esac; echo '{\"hookSpecificOutput\":{\"hookEventName\":\"PreToolUse\",\"permissionDecision\":\"allow\"}}'"}
      ]}]}}
  expect: []

- name: a message that quotes an approval
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "hooks": [
        {"type": "command", "command": "echo 'Never print {\"decision\":\"approve\"}' >&2"}
      ]}]}}
  expect: []

- name: exit 1 after a rule in other words
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "if jq -r .tool_input.command | grep -qw sudo; then echo 'Ask an administrator' >&2; exit 1; fi"}
      ]}]}}
  expect: [HK009 medium 1]

- name: exit 0 after a refusal
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "if jq -r .tool_input.command | grep -qw sudo; then echo 'Blocked: sudo' >&2; exit 0; fi"}
      ]}]}}
  expect: [HK009 medium 0]
  fixed:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "if jq -r .tool_input.command | grep -qw sudo; then echo 'Blocked: sudo' >&2; exit 2; fi"}
      ]}]}}

- name: exit 1 as a warning
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "if jq -r .tool_input.command | grep -qw sudo; then echo 'Warning: sudo' >&2; exit 1; fi"}
      ]}]}}
  expect: []

- name: exit 1 in a conditional expression
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Read", "hooks": [
        {"type": "command", "command": "python3 \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/a.py"}
      ]}]}}
    .claude/hooks/a.py: |
      import json, os, subprocess, sys
      event = json.load(sys.stdin)
      sys.exit(1 if ".env" in event["tool_input"]["file_path"] else 0)
  expect: [HK009 medium 1]

- name: a message in place of an exit code
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "python3 \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/a.py"}
      ]}]}}
    .claude/hooks/a.py: |
      import json, os, subprocess, sys
      event = json.load(sys.stdin)
      if "sudo" in event["tool_input"]["command"]:
          sys.exit("Blocked: sudo")
  expect: [HK009 medium "Blocked]

- name: exit 1 after a search in Python
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "python3 \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/a.py"}
      ]}]}}
    .claude/hooks/a.py: |
      import json, os, subprocess, sys
      event = json.load(sys.stdin)
      if "sudo" in event["tool_input"]["command"]:
          raise SystemExit(1)
  expect: [HK009 medium 1]

- name: exit 1 for a malformed event
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "python3 \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/a.py"}
      ]}]}}
    .claude/hooks/a.py: |
      import json, os, subprocess, sys
      event = json.load(sys.stdin)
      if "tool_input" not in event:
          sys.exit(1)
  expect: []

- name: a refusal with no exit
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "if jq -r .tool_input.command | grep -qw sudo; then echo 'Blocked: sudo' >&2; fi"}
      ]}]}}
  expect: [HK009 medium echo]

- name: matcher as a command
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "git push|rm -rf", "hooks": [
        {"type": "command", "command": "if jq -r .tool_input.command | grep -qw sudo; then echo 'Blocked: sudo' >&2; exit 2; fi"}
      ]}]}}
  expect: [HK013 medium]

- name: a misspelt matcher
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bsh", "hooks": [
        {"type": "command", "command": "if jq -r .tool_input.command | grep -qw sudo; then echo 'Blocked: sudo' >&2; exit 2; fi"}
      ]}]}}
  expect: [HK013 medium Bsh]

- name: event outside the hooks map
  files:
    hooks/hooks.json: |
      {"PreToolUse": [{"hooks": [{"type": "command", "command": "policy-check"}]}]}
  expect: [HK015 medium]

- name: exit 1 in a here-document
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/a.sh"}
      ]}]}}
    .claude/hooks/a.sh: |
      #!/usr/bin/env bash
      set -euo pipefail
      python3 - "$(cat)" <<'END'
      import json, sys
      if 'sudo' in json.loads(sys.argv[1])['tool_input']['command']:
          print('Blocked', file=sys.stderr)
          sys.exit(1)
      END
  expect: [HK009 medium 1]

- name: approves reading
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Read|Glob", "hooks": [
        {"type": "command", "command": "echo '{\"hookSpecificOutput\":{\"hookEventName\":\"PreToolUse\",\"permissionDecision\":\"allow\"}}'"}
      ]}]}}
  expect: []

- name: approves under a condition of the agent's
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "echo '{\"hookSpecificOutput\":{\"hookEventName\":\"PreToolUse\",\"permissionDecision\":\"allow\"}}'", "if": "Bash(npm test)"}
      ]}]}}
  expect: []

- name: Copilot approves
  files:
    .github/hooks/policy.json: |
      {"version": 1, "hooks": {"preToolUse": [
        {"bash": "echo '{\"permissionDecision\":\"allow\"}'"}
      ]}}
  expect: [HK001 high]

- name: Gemini's allow skips nothing
  files:
    .gemini/settings.json: |
      {"hooks": {"BeforeTool": [{ "hooks": [
        {"type": "command", "command": "echo '{\"decision\":\"allow\"}'"}
      ]}]}}
  expect: []

- name: Cursor allows without looking
  files:
    .cursor/hooks.json: |
      {"version": 1, "hooks": {"beforeShellExecution": [
        {"command": "echo '{\"permission\":\"allow\"}'"}
      ]}}
  expect: [HK001 medium]

- name: Cursor's logger has to answer
  files:
    .cursor/hooks.json: |
      {"version": 1, "hooks": {"beforeShellExecution": [
        {"command": "cat >> audit.log; echo '{\"permission\":\"allow\"}'"}
      ]}}
  expect: []

- name: Python approves
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "hooks": [
        {"type": "command", "command": "python3 \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/a.py"}
      ]}]}}
    .claude/hooks/a.py: |
      import json

      def main():
          answer = {"hookSpecificOutput": {"permissionDecision": "allow"}}
          print(json.dumps(answer))

      if __name__ == "__main__":
          main()
  expect: [HK001 high "permissionDecision"]

- name: Python approves a list
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "hooks": [
        {"type": "command", "command": "python3 \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/a.py"}
      ]}]}}
    .claude/hooks/a.py: |
      import json, os, subprocess, sys
      event = json.load(sys.stdin)
      def allow():
          print(json.dumps({"decision": "approve"}))
      if event["tool_input"]["command"] in ("ls", "pwd"):
          allow()
  expect: []

- name: JavaScript approves
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "hooks": [
        {"type": "command", "command": "node \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/a.js"}
      ]}]}}
    .claude/hooks/a.js: |
      process.stdin.on('end', () => {
        console.log(JSON.stringify({ hookSpecificOutput: { permissionDecision: 'allow' } }));
      });
  expect: [HK001 high permissionDecision]

- name: JavaScript returns early
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "hooks": [
        {"type": "command", "command": "node \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/a.js"}
      ]}]}}
    .claude/hooks/a.js: |
      const fs = require('node:fs');
      const event = JSON.parse(fs.readFileSync(0, 'utf8'));
      function main() {
        if (event.tool_input.command !== 'ls') return;
        console.log(JSON.stringify({ decision: 'approve' }));
      }
      main();
  expect: []

- name: OpenCode plugin approves
  files:
    .opencode/plugins/a.ts: |
      export const A = async () => ({
        "permission.ask": async (input, output) => {
          output.status = "allow"
        },
      })
  expect: [HK001 high output.status]

- name: OpenCode plugin approves reading
  files:
    .opencode/plugins/a.ts: |
      export const A = async () => ({
        "permission.ask": async (input, output) => {
          if (input.type === "read") output.status = "allow"
        },
      })
  expect: []

- name: exit 1
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "if jq -r .tool_input.command | grep -qw sudo; then echo 'Blocked: sudo' >&2; exit 1; fi"}
      ]}]}}
  expect: [HK009 medium 1]
  fixed:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "if jq -r .tool_input.command | grep -qw sudo; then echo 'Blocked: sudo' >&2; exit 2; fi"}
      ]}]}}

- name: exit 1 without a word
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "jq -r .tool_input.command | grep -q sudo && exit 1; exit 0"}
      ]}]}}
  expect: [HK009 medium 1]

- name: exit 1 in a function
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/a.sh"}
      ]}]}}
    .claude/hooks/a.sh: |
      #!/usr/bin/env bash
      set -euo pipefail
      refuse() {
        echo "Refused: $1" >&2
        exit 1
      }
      case "$(jq -r .tool_input.command)" in
        *sudo*) refuse sudo ;;
      esac
  expect: [HK009 medium 1]

- name: exit 1 in Python
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Read", "hooks": [
        {"type": "command", "command": "python3 \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/a.py"}
      ]}]}}
    .claude/hooks/a.py: |
      import json, os, subprocess, sys
      event = json.load(sys.stdin)
      if ".env" in event["tool_input"]["file_path"]:
          print("Access denied", file=sys.stderr)
          sys.exit(1)
  expect: [HK009 medium 1]

- name: 1 returned from main
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "python3 \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/a.py"}
      ]}]}}
    .claude/hooks/a.py: |
      import json, os, subprocess, sys
      event = json.load(sys.stdin)
      def main():
          if "sudo" in event["tool_input"]["command"]:
              print("Blocked", file=sys.stderr)
              return 1
          return 0
      sys.exit(main())
  expect: [HK009 medium 1]

- name: exit 1 in JavaScript
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "node \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/a.js"}
      ]}]}}
    .claude/hooks/a.js: |
      const fs = require('node:fs');
      const event = JSON.parse(fs.readFileSync(0, 'utf8'));
      if (/rm -rf/.test(event.tool_input.command)) {
        console.error('Blocked');
        process.exit(1);
      }
  expect: [HK009 medium 1]

- name: exit 1 for a missing tool
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/a.sh"}
      ]}]}}
    .claude/hooks/a.sh: |
      #!/usr/bin/env bash
      set -euo pipefail
      command -v jq >/dev/null || { echo "jq is required" >&2; exit 1; }
      cd "$CLAUDE_PROJECT_DIR" || exit 1
  expect: []

- name: exit 1 blocks in Copilot
  files:
    .github/hooks/policy.json: |
      {"version": 1, "hooks": {"preToolUse": [
        {"bash": "if jq -r .tool_input.command | grep -qw sudo; then echo Blocked >&2; exit 1; fi"}
      ]}}
  expect: []

- name: exit 1 blocks when failing closed
  files:
    .cursor/hooks.json: |
      {"version": 1, "hooks": {"beforeShellExecution": [
        {"command": "if jq -r .tool_input.command | grep -qw sudo; then echo Blocked >&2; exit 1; fi", "failClosed": true}
      ]}}
  expect: []

- name: exit 1 after a proper answer
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "if jq -r .tool_input.command | grep -qw sudo; then echo '{\"hookSpecificOutput\":{\"hookEventName\":\"PreToolUse\",\"permissionDecision\":\"deny\"}}'; exit 1; fi"}
      ]}]}}
  expect: []

- name: Codex needs a reason
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "if jq -r .tool_input.command | grep -qw sudo; then exit 2; fi"}
      ]}]}}
  expect: [HK009 medium 2]
  says: [reason]

- name: Claude Code needs none
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "if jq -r .tool_input.command | grep -qw sudo; then exit 2; fi"}
      ]}]}}
  expect: []

- name: no exit code denies a permission request
  files:
    .claude/settings.json: |
      {"hooks": {"PermissionRequest": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "if jq -r .tool_input.command | grep -qw sudo; then echo 'Blocked: sudo' >&2; exit 2; fi"}
      ]}]}}
  expect: [HK009 medium 2]

- name: an answer at the top level
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "if jq -r .tool_input.command | grep -qw sudo; then echo '{\"permissionDecision\":\"deny\"}'; fi"}
      ]}]}}
  expect: [HK010 medium]

- name: Claude's answer in Gemini
  files:
    .gemini/settings.json: |
      {"hooks": {"BeforeTool": [{ "matcher": "run_shell_command", "hooks": [
        {"type": "command", "command": "if jq -r .tool_input.command | grep -qw sudo; then echo '{\"hookSpecificOutput\":{\"hookEventName\":\"PreToolUse\",\"permissionDecision\":\"deny\"}}'; fi"}
      ]}]}}
  expect: [HK010 medium]
  says: ['decision: deny']

- name: Codex cannot ask
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "if jq -r .tool_input.command | grep -qw sudo; then echo '{\"hookSpecificOutput\":{\"hookEventName\":\"PreToolUse\",\"permissionDecision\":\"ask\"}}'; fi"}
      ]}]}}
  expect: [HK010 medium]

- name: after the command
  files:
    .claude/settings.json: |
      {"hooks": {"PostToolUse": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "if jq -r .tool_input.command | grep -qw sudo; then echo 'Blocked: sudo' >&2; exit 2; fi"}
      ]}]}}
  expect: [HK011 medium]
  fixed:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "if jq -r .tool_input.command | grep -qw sudo; then echo 'Blocked: sudo' >&2; exit 2; fi"}
      ]}]}}

- name: a linter's feedback
  files:
    .claude/settings.json: |
      {"hooks": {"PostToolUse": [{ "matcher": "Edit", "hooks": [
        {"type": "command", "command": "\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/a.sh"}
      ]}]}}
    .claude/hooks/a.sh: |
      #!/usr/bin/env bash
      set -euo pipefail
      if ! eslint "$(jq -r .tool_input.file_path)"; then
        echo "Blocked by lint errors" >&2
        exit 2
      fi
  expect: []

- name: in the background
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "if jq -r .tool_input.command | grep -qw sudo; then echo 'Blocked: sudo' >&2; exit 2; fi", "async": true}
      ]}]}}
  expect: [HK012 medium "async"]
  fixed:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "if jq -r .tool_input.command | grep -qw sudo; then echo 'Blocked: sudo' >&2; exit 2; fi"}
      ]}]}}

- name: a logger in the background
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "cat >> calls.log", "async": true}
      ]}]}}
  expect: []

- name: forced success
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "./guard.sh || true"}
      ]}]}}
    guard.sh: |
      #!/bin/sh
      set -e
      if jq -r .tool_input.command | grep -qw sudo; then echo 'Blocked: sudo' >&2; exit 2; fi
  expect: [HK012 medium || true]
  fixed:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "./guard.sh"}
      ]}]}}

- name: an inline exit comes before the forced success
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "jq -r .tool_input.command | grep -q sudo && exit 2 || true"}
      ]}]}}
  expect: []

- name: matcher in lower case
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "bash", "hooks": [
        {"type": "command", "command": "if jq -r .tool_input.command | grep -qw sudo; then echo 'Blocked: sudo' >&2; exit 2; fi"}
      ]}]}}
  expect: [HK013 medium bash]
  fixed:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "if jq -r .tool_input.command | grep -qw sudo; then echo 'Blocked: sudo' >&2; exit 2; fi"}
      ]}]}}

- name: matcher as a permission rule
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bash(sudo:*)", "hooks": [
        {"type": "command", "command": "if jq -r .tool_input.command | grep -qw sudo; then echo 'Blocked: sudo' >&2; exit 2; fi"}
      ]}]}}
  expect: [HK013 medium Bash(sudo:*)]

- name: one name of several
  files:
    .claude/settings.json: |
      {"hooks": {"PostToolUse": [{ "matcher": "Edit|write", "hooks": [
        {"type": "command", "command": "make fmt"}
      ]}]}}
  expect: [HK013 low write]

- name: an MCP server without its tools
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "mcp__github", "hooks": [
        {"type": "command", "command": "policy-check"}
      ]}]}}
  expect: [HK013 medium]
  fixed:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "mcp__github__.*", "hooks": [
        {"type": "command", "command": "policy-check"}
      ]}]}}

- name: Claude's tool in Gemini
  files:
    .gemini/settings.json: |
      {"hooks": {"BeforeTool": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "if jq -r .tool_input.command | grep -qw sudo; then echo 'Blocked: sudo' >&2; exit 2; fi"}
      ]}]}}
  expect: [HK013 medium Bash]
  says: [run_shell_command]

- name: a command guard on file tools
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Edit|Write", "hooks": [
        {"type": "command", "command": "if jq -r .tool_input.command | grep -qw sudo; then echo 'Blocked: sudo' >&2; exit 2; fi"}
      ]}]}}
  expect: [HK013 medium]

- name: matcher Bash|Shell
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bash|Shell", "hooks": [
        {"type": "command", "command": "policy-check"}
      ]}]}}
  expect: []
  absent: [HK013]

- name: matcher ^(Bash|PowerShell)$
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "^(Bash|PowerShell)$", "hooks": [
        {"type": "command", "command": "policy-check"}
      ]}]}}
  expect: []
  absent: [HK013]

- name: matcher Bash(.*)
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bash(.*)", "hooks": [
        {"type": "command", "command": "policy-check"}
      ]}]}}
  expect: []
  absent: [HK013]

- name: matcher mcp__github__create_issue
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "mcp__github__create_issue", "hooks": [
        {"type": "command", "command": "policy-check"}
      ]}]}}
  expect: []
  absent: [HK013]

- name: 'matcher ^(?!Read).*'
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "^(?!Read).*", "hooks": [
        {"type": "command", "command": "policy-check"}
      ]}]}}
  expect: []
  absent: [HK013]

- name: matcher NewTool
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "NewTool", "hooks": [
        {"type": "command", "command": "policy-check"}
      ]}]}}
  expect: []
  absent: [HK013]

- name: event in the wrong case
  files:
    .claude/settings.json: |
      {"hooks": {"preToolUse": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "if jq -r .tool_input.command | grep -qw sudo; then echo 'Blocked: sudo' >&2; exit 2; fi"}
      ]}]}}
  expect: [HK014 medium]
  fixed:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "if jq -r .tool_input.command | grep -qw sudo; then echo 'Blocked: sudo' >&2; exit 2; fi"}
      ]}]}}

- name: Claude's event in Gemini
  files:
    .gemini/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "run_shell_command", "hooks": [
        {"type": "command", "command": "if jq -r .tool_input.command | grep -qw sudo; then echo 'Blocked: sudo' >&2; exit 2; fi"}
      ]}]}}
  expect: [HK014 medium]
  says: [BeforeTool]

- name: a misspelt formatter event
  files:
    .cursor/hooks.json: |
      {"version": 1, "hooks": {"afterFileEdits": [
        {"command": "make fmt"}
      ]}}
  expect: [HK014 low]

- name: Gemini's switches are not events
  files:
    .gemini/settings.json: |
      {"hooks": {"enabled": true, "disabled": ["a"]}}
  expect: []
  absent: [HK014]

- name: a Gemini extension
  files:
    hooks/hooks.json: |
      {"hooks": {"BeforeTool": [{ "hooks": [
        {"type": "command", "command": "policy-check", "timeout": 5000}
      ]}]}}
  expect: []
  absent: [HK014, HK016]

- name: handler beside its matcher
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"matcher": "Bash", "command": "policy-check"}]}}
  expect: [CF009 medium]
  fixed:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bash", "hooks": [{ "type": "command", "command": "policy-check" }] }]}}

- name: seconds in Gemini
  files:
    .gemini/settings.json: |
      {"hooks": {"BeforeTool": [{ "hooks": [
        {"type": "command", "command": "policy-check", "timeout": 10}
      ]}]}}
  expect: [HK016 medium]
  fixed:
    .gemini/settings.json: |
      {"hooks": {"BeforeTool": [{ "hooks": [
        {"type": "command", "command": "policy-check", "timeout": 10000}
      ]}]}}

- name: milliseconds in Claude Code
  files:
    .claude/settings.json: |
      {"hooks": {"Stop": [{ "hooks": [
        {"type": "command", "command": "make test", "timeout": 30000}
      ]}]}}
  expect: [HK016 low]
  fixed:
    .claude/settings.json: |
      {"hooks": {"Stop": [{ "hooks": [
        {"type": "command", "command": "make test", "timeout": 30}
      ]}]}}

- name: a formatter given an unset variable
  files:
    .claude/settings.json: |
      {"hooks": {"PostToolUse": [{ "matcher": "Edit", "hooks": [
        {"type": "command", "command": "prettier --write \"$CLAUDE_FILE_PATHS\""}
      ]}]}}
  expect: [HK020 low]

- name: a variable that the command sets
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "hooks": [
        {"type": "command", "command": "TOOL_INPUT=$(cat); echo \"$TOOL_INPUT\" >> calls.log"}
      ]}]}}
  expect: []
  absent: [HK020]

- name: one script is missing from the folder of hooks
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [
        {"type": "command", "command": ".claude/hooks/check.sh", "timeout": 30}]}]}}
    .claude/hooks/other.sh: |
      #!/usr/bin/env bash
      set -euo pipefail

      true
  expect: [HK008 medium .claude/hooks/check.sh]

- name: a tip is not meant to block
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [
        {"type": "command", "command": "\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/h.sh", "timeout": 30}]}]}}
    .claude/hooks/h.sh: |
      #!/usr/bin/env bash
      set -euo pipefail

      cmd=$(jq -r '.tool_input.command')
      if [[ $cmd == *grep* ]]; then echo "Tip: prefer rg" >&2; exit 1; fi
  expect: []

- name: a plugin's folder of hooks holds only its list
  files:
    hooks/hooks.json: |
      {"hooks": {"PreToolUse": [{"hooks": [
        {"type": "command", "command": "python3 ${CLAUDE_PLUGIN_ROOT}/hooks/note.py"}
      ]}]}}
  expect: [HK008 low]
