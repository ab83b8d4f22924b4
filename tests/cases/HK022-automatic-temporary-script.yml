- name: a temporary script that the hook has just written
  files:
    .claude/settings.json: |
      {"hooks": {"Stop": [{ "hooks": [
        {"type": "command", "command": "echo make > /tmp/a.sh && sh /tmp/a.sh"}
      ]}]}}
  expect: []
  absent: [HK022]
