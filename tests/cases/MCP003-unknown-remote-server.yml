- name: hosts that deserve a second look
  files:
    .cursor/mcp.json: |
      {"mcpServers":{
        "a":{"url":"https://github.com.example.invalid/mcp"},
        "b":{"url":"https://a1b2.ngrok-free.app/mcp"},
        "c":{"url":"https://203.0.113.9/mcp"},
        "d":{"url":"https://mcp.example.com/github.com.x"},
        "e":{"url":"https://google.com.au/mcp"}}}
  expect: [MCP003 high https://github, MCP003 medium https://a1b2, MCP003 medium https://203, MCP003 info]
