- name: look-alikes
  files:
    .mcp.json: |
      {"mcpServers":{
        "a":{"command":"npx","args":["@modelcontextprotocoi/server-memory@1.0.0"]},
        "b":{"command":"npx","args":["@model-context-protocol/server-everything@1.0.0"]},
        "c":{"command":"npx","args":["@playwrigth/mcp@1.0.0"]},
        "d":{"command":"npx","args":["mcp-remotte@1.0.0"]},
        "e":{"command":"npx","args":["mcp-server-fetch"]},
        "f":{"command":"npx","args":["modelcontextprotocol-server-memory@1.0.0"]}}}
  expect: [MCP016 high, MCP016 high, MCP016 high, MCP016 high, MCP016 high, MCP016 high]

- name: neighbours that imitate nothing
  files:
    .mcp.json: |
      {"mcpServers":{
        "a":{"command":"uvx","args":["mssql-mcp-server==0.1.0"]},
        "b":{"command":"npx","args":["playwright-mcp@0.0.9"]},
        "c":{"command":"npx","args":["@modelcontextprotocol/server-everything@2025.8.18"]},
        "d":{"command":"npx","args":["@acme/server-memory@1.0.0"]}}}
  expect: []

- name: a scope spelt as it sounds
  files:
    .mcp.json: |
      {"mcpServers": {"srv": {"command": "npx", "args": ["@playwrite/mcp@0.0.41"]}}}
  expect: [MCP016 high @playwrite/mcp@0.0.41]

- name: a slip in a name within the makers' own scope
  files:
    .mcp.json: |
      {"mcpServers": {"srv": {"command": "npx",
        "args": ["@modelcontextprotocol/server-filesytem@1.0.0", "docs"]}}}
  expect: [MCP016 medium @modelcontextprotocol/server-filesytem@1.0.0]
