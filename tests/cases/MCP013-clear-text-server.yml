- name: clear text
  files:
    .gemini/settings.json: '{"mcpServers":{"a":{"httpUrl":"http://mcp.example.com/a"}}}'
  expect: [MCP013 medium http://mcp.example.com]
  fixed:
    .gemini/settings.json: '{"mcpServers":{"a":{"httpUrl":"https://mcp.example.com/a"}}}'

- name: clear text by other roads
  files:
    .mcp.json: |
      {"mcpServers":{
        "a":{"type":"ws","url":"ws://a.example.com","headers":{"Authorization":"Bearer ${A}"}},
        "b":{"command":"npx","args":["mcp-remote@0.1.29","http://b.example.com/x","--allow-http"]},
        "c":{"type":"http","url":"${C_URL:-http://c.example.com}/mcp"},
        "d":{"type":"http","url":"http://localhost.example.com/mcp"},
        "e":{"command":"npx","args":["--registry","http://npm.example.com","e-mcp@1.0.0"]},
        "f":{"command":"./f","args":["postgres://db.example.com/shop?sslmode=disable"]}}}
  expect:
    - MCP013 high ws://a.example.com
    - MCP013 medium http://b.example.com
    - MCP013 medium http://c.example.com
    - MCP013 medium http://localhost.example.com
    - MCP013 high http://npm.example.com
    - MCP013 medium sslmode=disable

- name: clear text that stays near
  files:
    .cursor/mcp.json: |
      {"mcpServers":{
        "a":{"url":"http://127.0.0.1:8000/mcp","headers":{"Authorization":"Bearer ${env:A}"}},
        "b":{"url":"http://[::1]:8000/mcp"},
        "c":{"url":"http://host.docker.internal:8000/mcp"},
        "d":{"url":"http://tools:8000/mcp"},
        "e":{"url":"http://${env:HOST}/mcp"}}}
  expect: []
