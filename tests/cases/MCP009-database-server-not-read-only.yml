- name: a switch is added to the arguments
  files:
    .mcp.json: '{"mcpServers": {"db": {"command": "uvx", "args": ["postgres-mcp==0.3.0"], "readOnly": true}}}'
  expect: [MCP009 medium postgres-mcp]
  fixed:
    .mcp.json: '{"mcpServers": {"db": {"command": "uvx", "args": ["postgres-mcp==0.3.0", "--access-mode=restricted"], "readOnly": true}}}'

- name: a switch is added to the address
  files:
    .cursor/mcp.json: '{"mcpServers":{"db":{"url":"https://mcp.supabase.com/mcp?project_ref=abc"}}}'
  expect: [MCP009 medium]
  absent: [DB003]
  fixed:
    .cursor/mcp.json: '{"mcpServers":{"db":{"url":"https://mcp.supabase.com/mcp?project_ref=abc&read_only=true"}}}'

- name: a switch with the wrong value
  files:
    .mcp.json: '{"mcpServers":{"db":{"command":"mongodb-mcp-server","env":{"MDB_MCP_READ_ONLY":"false"}}}}'
  expect: [MCP009 medium]
  fixed:
    .mcp.json: '{"mcpServers":{"db":{"command":"mongodb-mcp-server","env":{"MDB_MCP_READ_ONLY":"true"}}}}'

- name: names that only sound like databases
  files:
    .mcp.json: |
      {"mcpServers":{
        "feedback":{"command":"node","args":["feedback.js"],"env":{"LIBRARY":"jquery","NODE_ENV":"production"}},
        "dropbox":{"command":"node","args":["dropbox.js"]},
        "db":{"command":"node","args":["db.js","sqlite:///data/app.db"],"env":{"NODE_ENV":"production"}},
        "db-docs":{"command":"node","args":["docs.js"],"env":{"NODE_ENV":"production"}}}}
  expect: []
  absent: [MCP009, DB001, DB002, DB003, DB004, DB005]
