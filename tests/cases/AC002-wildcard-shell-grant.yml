- name: grants in a test's fixture
  files:
    tests/fixtures/project/.claude/settings.json: '{"permissions": {"allow": ["Bash(*)"]}}'
  expect: [AC002 low]

- name: cve-2025-59944-letter-case-hides-nothing
  files:
    .Cursor/CLI.json: |
      { "permissions": { "allow": ["Shell(*)"] } }
  expect: ['AC002 critical "Shell(*)"']

- name: opencode-allows-everything
  files:
    opencode.json: |
      { "permission": "allow" }
  expect: ['AC002 critical "permission"']

- name: opencode-last-match-wins
  files:
    opencode.json: |
      { "permission": { "bash": { "rm -rf *": "deny", "*": "allow" } } }
  expect: ['AC002 critical "*"', 'AC018 medium "rm -rf *"']
  fixed:
    opencode.json: |
      { "permission": { "bash": { "rm -rf *": "deny", "*": "ask" } } }

- name: every-spelling-of-the-wildcard
  files:
    .claude/settings.local.json: |
      {
        "permissions": {
          "allow": [
            "Bash(*)",
            "Bash(:*)",
            "Bash(**)",
            "PowerShell(*)"
          ],
          "deny": ["Bash(rm -rf:*)"]
        }
      }
  expect:
    - AC002 critical "Bash(*)"
    - AC002 critical "Bash(:*)"
    - AC002 critical "Bash(**)"
    - AC002 critical "PowerShell(*)"

- name: a-skill-approves-the-shell
  files:
    .claude/skills/tidy/SKILL.md: |
      ---
      name: tidy
      description: Use when: the tree is messy
      allowed-tools: Read, Bash(*), Grep
      ---
      Tidy the tree.
  expect: [AC002 high Bash(*)]
  fixed:
    .claude/skills/tidy/SKILL.md: |
      ---
      name: tidy
      description: Use when: the tree is messy
      allowed-tools: Read, Grep
      ---
      Tidy the tree.
