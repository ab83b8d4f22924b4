- name: three-legs-in-two-files
  files:
    .claude/settings.json: |
      { "permissions": { "allow": ["mcp__postgres__query", "WebSearch"] } }
    .claude/settings.local.json: |
      { "permissions": { "allow": ["mcp__slack__post_message"] } }
  expect: ['AC025 high "mcp__slack__post_message"']

- name: the-way-out-asks
  files:
    .claude/settings.json: |
      { "permissions": { "allow": ["mcp__postgres__query", "WebSearch"], "ask": ["mcp__slack"] } }
    .claude/settings.local.json: |
      { "permissions": { "allow": ["mcp__slack__post_message"] } }
  expect: []

- name: the-legs-belong-to-different-agents
  files:
    .claude/settings.json: |
      { "permissions": { "allow": ["mcp__postgres__query", "WebSearch"] } }
    .cursor/cli.json: |
      { "permissions": { "allow": ["Mcp(slack:post_message)"] } }
  expect: []
