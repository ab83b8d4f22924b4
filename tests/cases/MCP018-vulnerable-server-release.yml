- name: an old bridge (CVE-2025-6514)
  files:
    .mcp.json: '{"mcpServers":{"a":{"command":"npx","args":["mcp-remote@0.1.9","https://mcp.example.com"]}}}'
  expect: [MCP018 high mcp-remote@0.1.9]
  fixed:
    .mcp.json: '{"mcpServers":{"a":{"command":"npx","args":["mcp-remote@0.1.39","https://mcp.example.com"]}}}'

- name: an old filesystem server (CVE-2025-53109, CVE-2025-53110)
  files:
    .mcp.json: |
      {"mcpServers":{
        "a":{"command":"npx","args":["@modelcontextprotocol/server-filesystem@2025.3.28","."]},
        "b":{"command":"npx","args":["@modelcontextprotocol/server-filesystem@2025.11.25","."]}}}
  expect: [MCP018 high @modelcontextprotocol/server-filesystem@2025.3.28]

- name: an upgrade names a published release
  files:
    .mcp.json: '{"mcpServers":{"a":{"command":"npx","args":["figma-developer-mcp@0.5.0"]}}}'
  expect: [MCP018 high]
  fixed:
    .mcp.json: '{"mcpServers":{"a":{"command":"npx","args":["figma-developer-mcp@0.6.4"]}}}'
