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
