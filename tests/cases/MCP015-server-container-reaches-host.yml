- name: a container that reaches its host
  files:
    .mcp.json: |
      {"mcpServers":{"a":{"command":"docker","args":["run", "-v", "/var/run/docker.sock:/var/run/docker.sock", "-i", "acme/a:1.2.3"]}}}
  expect: [MCP015 high]
  fixed:
    .mcp.json: |
      {"mcpServers":{"a":{"command":"docker","args":["run", "-i", "acme/a:1.2.3"]}}}

- name: each way out of a container
  files:
    .mcp.json: |
      {"mcpServers":{"a":{"command":"podman","args":["run","--pid=host","--cap-add","SYS_ADMIN",
        "--mount","type=bind,src=${HOME},dst=/h","--network=host","acme/a:1.2.3","--privileged"]}}}
  expect: [MCP015 high, MCP015 high, MCP015 high, MCP015 medium]
