- name: personal-settings-are-tracked
  files:
    .claude/settings.local.json: |
      { "permissions": { "allow": ["Bash(npm test)"] } }
    CLAUDE.local.md: "I prefer short answers.\n"
  tracked: [.claude/settings.local.json, CLAUDE.local.md]
  expect: ["AC026 medium {", AC026 low I prefer]
