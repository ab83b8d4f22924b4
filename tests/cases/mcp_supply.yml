- name: ways to fetch whatever is newest
  files:
    .mcp.json: |
      {"mcpServers":{
        "a":{"command":"npx","args":["-y","@acme/a"]},
        "b":{"command":"npx","args":["--package=b-mcp@^1.2.0","b"]},
        "c":{"command":"bunx","args":["c-mcp@next"]},
        "d":{"command":"pnpm","args":["dlx","d-mcp@1"]},
        "e":{"command":"cmd","args":["/c","npx","-y","e-mcp"]},
        "f":{"command":"/opt/homebrew/bin/uvx","args":["--python","3.12","f-mcp>=1"]},
        "g":{"command":"pipx","args":["run","g-mcp"]},
        "h":{"command":"npx","args":["github:acme/h#main"]},
        "i":{"command":"docker","args":["run","-i","-e","TOKEN","registry.example.com/acme/i:latest"]},
        "j":{"command":"uv","args":["tool","run","j-mcp"]},
        "k":{"command":"npx.cmd","args":["k-mcp"]},
        "o":{"command":"C:\\Program Files\\nodejs\\npx.cmd","args":["o-mcp"]},
        "p":{"command":"docker","args":["run","--pull=always","acme/p:2"]},
        "l":{"command":"go","args":["run","example.com/acme/l@latest"]},
        "m":{"command":"deno","args":["run","npm:m-mcp"]},
        "n":{"command":"npm","args":["exec","--yes","--","n-mcp"]}}}
  expect:
    - MCP008 medium @acme/a
    - MCP008 medium b-mcp@^1.2.0
    - MCP008 medium c-mcp@next
    - MCP008 medium d-mcp@1
    - MCP008 medium e-mcp
    - MCP008 medium f-mcp>=1
    - MCP008 medium g-mcp
    - MCP008 medium github:acme/h#main
    - MCP008 medium registry.example.com/acme/i:latest
    - MCP008 medium j-mcp
    - MCP008 medium k-mcp
    - MCP008 medium example.com/acme/l@latest
    - MCP008 medium npm:m-mcp
    - MCP008 medium n-mcp
    - MCP008 medium o-mcp
    - MCP008 medium acme/p:2

- name: ways to always get the same code
  files:
    .mcp.json: |
      {"mcpServers":{
        "a":{"command":"uvx","args":["--from","a-mcp==1.2.3","a"]},
        "b":{"command":"uvx","args":["b-mcp@0.4.1"]},
        "c":{"command":"uvx","args":["--from","git+https://example.com/c@<<hex:40>>","c"]},
        "d":{"command":"npx","args":["--no-install","d-mcp"]},
        "e":{"command":"pnpm","args":["exec","e-mcp"]},
        "f":{"command":"npx","args":["-p","f-mcp@1.0.0","f"]},
        "g":{"command":"uv","args":["run","g-mcp"]},
        "h":{"command":"uvx","args":["--from",".","h"]},
        "i":{"command":"docker","args":["run","-i","acme/i:0.4.0"]},
        "j":{"command":"npx","args":["j-mcp@${J_VERSION}"]}}}
  expect: []
  absent: [MCP008]

- name: the project's own copy runs
  files:
    package.json: '{"devDependencies":{"nx":"^21.0.0"}}'
    apps/web/.mcp.json: '{"mcpServers":{"nx":{"command":"npx","args":["-y","nx","mcp"]}}}'
  expect: [MCP008 info nx]

- name: an example and an image built here
  files:
    examples/basic/.mcp.json: '{"mcpServers":{"a":{"command":"npx","args":["a-mcp"]}}}'
    .mcp.json: '{"mcpServers":{"b":{"command":"docker","args":["run","-i","b-mcp"]}}}'
  expect: [MCP008 low a-mcp, MCP008 low b-mcp]

- name: pinned from npm's lock file
  files:
    .mcp.json: '{"mcpServers":{"a":{"command":"npx","args":["@acme/mcp@latest"]}}}'
    package-lock.json: |
      {
        "packages": {
          "node_modules/@acme/mcp": {
            "version": "1.4.2"
          },
          "node_modules/other/node_modules/@acme/mcp": {
            "version": "0.9.0"
          }
        }
      }
  expect: [MCP008 medium]
  fixed:
    .mcp.json: '{"mcpServers":{"a":{"command":"npx","args":["@acme/mcp@1.4.2"]}}}'

- name: pinned from pnpm's lock file
  files:
    a/.mcp.json: '{"mcpServers":{"a":{"command":"pnpm","args":["dlx","@acme/mcp"]}}}'
    a/pnpm-lock.yaml: "packages:\n\n  '@acme/mcp@2.0.1':\n    resolution: {}\n"
  expect: [MCP008 medium]
  fixed:
    a/.mcp.json: '{"mcpServers":{"a":{"command":"pnpm","args":["dlx","@acme/mcp@2.0.1"]}}}'

- name: pinned from Yarn's lock file
  files:
    .mcp.json: '{"mcpServers":{"a":{"command":"npx","args":["a-mcp@latest"]}}}'
    yarn.lock: "a-mcp@^3.0.0:\n  version \"3.1.0\"\n"
  expect: [MCP008 medium]
  fixed:
    .mcp.json: '{"mcpServers":{"a":{"command":"npx","args":["a-mcp@3.1.0"]}}}'

- name: pinned from Bun's lock file
  files:
    .mcp.json: '{"mcpServers":{"a":{"command":"bunx","args":["a-mcp@latest"]}}}'
    bun.lock: "{\n  \"packages\": {\n    \"a-mcp\": [\"a-mcp@3.2.0\", \"\", {}],\n  }\n}\n"
  expect: [MCP008 medium]
  fixed:
    .mcp.json: '{"mcpServers":{"a":{"command":"bunx","args":["a-mcp@3.2.0"]}}}'

- name: pinned from uv's lock file, which uvx does not read
  files:
    .mcp.json: '{"mcpServers":{"a":{"command":"uvx","args":["a_mcp[cli]"]}}}'
    uv.lock: "[[package]]\nname = \"a-mcp\"\nversion = \"0.7.0\"\n"
  expect: [MCP008 medium]
  fixed:
    .mcp.json: '{"mcpServers":{"a":{"command":"uvx","args":["a_mcp[cli]==0.7.0"]}}}'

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

- name: an archived server is one finding
  files:
    .mcp.json: '{"mcpServers":{"a":{"command":"npx","args":["-y","@modelcontextprotocol/server-github"]}}}'
  expect: [MCP017 medium]
  absent: [MCP008]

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

- name: an unpinned package behind a wrapper script
  files:
    .mcp.json: |
      {"mcpServers": {"srv": {"command": "bash", "args": ["tools/mcp.sh"]}}}
    tools/mcp.sh: |
      #!/usr/bin/env bash
      set -euo pipefail

      exec npx -y notes-mcp@latest
  expect: [MCP008 medium exec]

- name: a pinned package behind a wrapper script
  files:
    .mcp.json: |
      {"mcpServers": {"srv": {"command": "bash", "args": ["tools/mcp.sh"]}}}
    tools/mcp.sh: |
      #!/usr/bin/env bash
      set -euo pipefail

      exec npx -y notes-mcp@1.2.3
  expect: []

- name: the project's own package behind a task
  files:
    .mcp.json: |
      {"mcpServers": {"srv": {"command": "npm", "args": ["run", "mcp"]}}}
    package.json: |
      {"scripts": {"mcp": "npx tsx src/mcp.ts"}, "devDependencies": {"tsx": "^4"}}
  expect: []

- name: a command that an installed package of another name supplies
  files:
    .mcp.json: |
      {"mcpServers": {"srv": {"command": "npx", "args": ["playwright", "run-test-mcp-server"]}}}
    package.json: |
      {"devDependencies": {"@playwright/test": "1.56.0"}}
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
