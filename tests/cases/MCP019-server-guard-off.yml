- name: a server's own limits
  files:
    .mcp.json: |
      {"mcpServers":{
        "a":{"command":"./a","args":["--host=0.0.0.0"],"env":{"DANGEROUSLY_OMIT_AUTH":"true","ALLOWED_COMMANDS":"*"}},
        "b":{"command":"./b","env":{"ALLOWED_COMMANDS":"ls,cat","DB_HOST":"0.0.0.0"}}}}
  expect: [MCP019 medium 0.0.0.0, MCP019 medium "DANGEROUSLY, MCP019 medium "ALLOWED_COMMANDS":"*"]
