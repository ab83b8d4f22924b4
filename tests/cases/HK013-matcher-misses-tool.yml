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
