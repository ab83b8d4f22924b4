- name: certificates not checked
  files:
    .codex/config.toml: |
      [mcp_servers.a]
      command = "./a"

      [mcp_servers.a.env]
      NODE_TLS_REJECT_UNAUTHORIZED = "0"
      LOG = "debug"
  expect: [MCP014 medium NODE_TLS_REJECT_UNAUTHORIZED]
  fixed:
    .codex/config.toml: |
      [mcp_servers.a]
      command = "./a"

      [mcp_servers.a.env]
      LOG = "debug"

- name: spellings of unchecked certificates
  files:
    .mcp.json: |
      {"mcpServers":{
        "a":{"command":"./a","args":["--insecure"],"env":{"JIRA_SSL_VERIFY":"false","GIT_SSL_NO_VERIFY":"1"}},
        "b":{"command":"docker","args":["run","-e","PYTHONHTTPSVERIFY=0","acme/b:1.2.3"]},
        "c":{"command":"env","args":["NODE_TLS_REJECT_UNAUTHORIZED=0","./c"]},
        "d":{"command":"./d","args":["--insecure=false"],"env":{"NODE_TLS_REJECT_UNAUTHORIZED":"1","SSL_VERIFY":"true"}}}}
    .continue/mcpServers/e.yaml: |
      mcpServers:
        - name: e
          url: https://mcp.example.com
          requestOptions:
            verifySsl: false
  expect:
    - MCP014 medium --insecure
    - MCP014 medium "JIRA_SSL_VERIFY"
    - MCP014 medium "GIT_SSL_NO_VERIFY"
    - MCP014 medium "PYTHONHTTPSVERIFY=0"
    - MCP014 medium "NODE_TLS_REJECT_UNAUTHORIZED=0"
    - MCP014 medium verifySsl

- name: Continue's request options
  files:
    .continue/mcpServers/a.yaml: |
      mcpServers:
        - name: a
          type: sse
          url: https://mcp.example.com
          requestOptions:
            verifySsl: false
  expect: ['MCP014 medium verifySsl:']
