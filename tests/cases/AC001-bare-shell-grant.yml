- name: personal-settings-are-ignored-and-still-judged
  files:
    .gitignore: ".claude/settings.local.json\n"
    .claude/settings.local.json: |
      { "permissions": { "allow": ["Bash"] } }
  tracked: [.gitignore]
  expect: ['AC001 high "Bash"']
  absent: [AC026]

- name: amazon-q-agent
  files:
    .amazonq/cli-agents/dev.json: |
      {
        "tools": ["*"],
        "allowedTools": ["fs_read", "execute_*"],
        "toolsSettings": {
          "execute_bash": { "allowedCommands": ["git status", "python .*"] },
          "fs_write": { "allowedPaths": ["src/**", "~/**"] }
        }
      }
  expect: ['AC001 high "execute_*"', 'AC008 high "python .*"', 'AC011 high "~/**"']

- name: amazon-q-availability-is-not-approval
  files:
    .amazonq/cli-agents/dev.json: |
      {
        "tools": ["*", "execute_bash"],
        "allowedTools": ["fs_read", "*", "@git/git_status"],
        "toolsSettings": { "execute_bash": { "allowedCommands": ["node"], "deniedCommands": ["rm .*"] } }
      }
  expect: []

- name: kiro-capability-rules
  files:
    .kiro/agents/dev.json: |
      {
        "permissions": {
          "rules": [
            { "capability": "shell", "effect": "allow" },
            { "capability": "shell", "match": ["npm test", "npx *"], "effect": "allow" },
            { "capability": "fs_read", "match": [".env"], "effect": "deny" }
          ]
        }
      }
  expect: ['AC001 high "capability"', 'AC008 high "npx *"']

- name: bare-shell
  files:
    .claude/settings.json: |
      { "permissions": { "allow": ["Bash", "Bash(npm test)"] } }
  expect: ['AC001 high "Bash"']
  fixed:
    .claude/settings.json: |
      { "permissions": { "allow": ["Bash(npm test)"] } }

- name: having-a-tool-is-not-approving-it
  files:
    .claude/agents/tester.md: |
      ---
      name: tester
      tools: Bash, Read, WebFetch
      ---
      Run the tests.
  expect: []
