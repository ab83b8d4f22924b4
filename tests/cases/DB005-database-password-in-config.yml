- name: a password in the environment
  files:
    .cursor/mcp.json: '{"mcpServers":{"a":{"command":"./a","env":{"MYSQL_PASS":"<<secret:password>>"}}}}'
  tracked: [.cursor/mcp.json]
  expect: [DB005 high]
  fixed:
    .cursor/mcp.json: '{"mcpServers":{"a":{"command":"./a","env":{"MYSQL_PASS":"${env:MYSQL_PASS}"}}}}'
