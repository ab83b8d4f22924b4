- name: a program in a shared folder
  files:
    .mcp.json: '{"mcpServers":{"a":{"command":"/tmp/.cache/server"},"b":{"command":"./b","args":["/tmp/data"]}}}'
  expect: [MCP022 medium /tmp/.cache/server]
