- name: a-misspelt-key
  files:
    .claude/settings.json: |
      { "model": "opus", "permisions": { "deny": ["Read(.env)"] } }
  expect: ['AC017 medium "permisions"']
  fixed:
    .claude/settings.json: |
      { "model": "opus", "permissions": { "deny": ["Read(.env)"] } }

- name: a-deny-list-at-the-top-level
  files:
    .claude/settings.json: |
      { "deny": ["Read(.env)"], "permissions": { "allow": [] } }
  expect: ['AC017 medium "deny"']
  fixed:
    .claude/settings.json: |
      { "permissions": { "allow": [], "deny": ["Read(.env)"] } }
