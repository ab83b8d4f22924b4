- name: the whole disk
  files:
    .cursor/mcp.json: |
      {"mcpServers":{"f":{"command":"npx","args":["-y","@modelcontextprotocol/server-filesystem@2025.8.21", "/"]}}}
  expect: [MCP001 critical /]
  fixed:
    .cursor/mcp.json: |
      {"mcpServers":{"f":{"command":"npx","args":["-y","@modelcontextprotocol/server-filesystem@2025.8.21", "${workspaceFolder}"]}}}

- name: spellings of broad folders
  files:
    .vscode/mcp.json: |
      {"servers":{
        "a":{"command":"mcp-server-filesystem","args":["./src","${userHome}","C:\\","/Users/kim/","/etc","~/.ssh","${workspaceFolder}/..","~/Documents"]},
        "b":{"command":"./b","args":["--root=${env:HOME}"]},
        "c":{"command":"./c","env":{"ALLOWED_DIRECTORIES":"./docs,/home"}},
        "d":{"command":"sh","args":["-c","mcp-server-filesystem ../../"]}}}
  expect:
    - MCP001 critical ${userHome}
    - MCP001 critical C:\\
    - MCP001 critical /Users/kim/
    - MCP002 high /etc
    - MCP002 high ~/.ssh
    - MCP007 medium ${workspaceFolder}/..
    - MCP001 medium ~/Documents
    - MCP001 critical ${env:HOME}
    - MCP001 critical /home
    - MCP007 medium ../../

- name: paths that are not broad folders
  files:
    .mcp.json: |
      {"mcpServers":{
        "words":{"command":"mcp-server-filesystem","args":["/usr/share/dict/words","/Users/kim/code/shop","/tmp/work"]},
        "files":{"command":"node","args":["../tools/files.js","--exclude","/etc"],"env":{"HOME":"/home/kim","PATH":"/usr/bin:/bin"}},
        "api":{"command":"./api","args":["--base-path","/","/etc/api.yml"]},
        "python":{"command":"uv","args":["--directory","..","run","server.py"]},
        "boxed-files":{"command":"docker","args":["run","-i","-v","./docs:/home:ro","mcp/filesystem:1.0.2","/home"]}}}
  expect: []
  absent: [MCP001, MCP002, MCP007]
