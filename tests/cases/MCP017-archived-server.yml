- name: an archived server is one finding
  files:
    .mcp.json: '{"mcpServers":{"a":{"command":"npx","args":["-y","@modelcontextprotocol/server-github"]}}}'
  expect: [MCP017 medium]
  absent: [MCP008]
