- name: five servers
  files:
    .mcp.json: '{"mcpServers":{"a":{"command":"a"},"b":{"command":"b"},"c":{"command":"c"},"d":{"command":"d"},"e":{"command":"e"}}}'
  expect: [MCP010 info "mcpServers"]
  absent: [MCP006]
