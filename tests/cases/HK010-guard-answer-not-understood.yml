- name: Claude Code needs none
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "if jq -r .tool_input.command | grep -qw sudo; then exit 2; fi"}
      ]}]}}
  expect: []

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
