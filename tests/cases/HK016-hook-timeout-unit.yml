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
