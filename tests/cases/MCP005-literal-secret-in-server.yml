- name: a literal credential for Claude Code
  files:
    .mcp.json: '{"mcpServers":{"hub":{"command":"./hub","env":{"HUB_TOKEN":"<<secret:github>>"}}}}'
  tracked: [.mcp.json]
  expect: [MCP005 high]
  fixed:
    .mcp.json: '{"mcpServers":{"hub":{"command":"./hub","env":{"HUB_TOKEN":"${HUB_TOKEN}"}}}}'

- name: a literal credential for Cursor
  files:
    .cursor/mcp.json: '{"mcpServers":{"hub":{"url":"https://mcp.example.com","headers":{"Authorization":"Bearer <<alnum:40>>"}}}}'
  tracked: [.cursor/mcp.json]
  expect: [MCP005 high]
  fixed:
    .cursor/mcp.json: '{"mcpServers":{"hub":{"url":"https://mcp.example.com","headers":{"Authorization":"Bearer ${env:HUB_TOKEN}"}}}}'

- name: a literal credential for Gemini CLI
  files:
    .gemini/settings.json: '{"mcpServers":{"hub":{"command":"./hub","args":["--api-key","<<hex:32>>"]}}}'
  tracked: [.gemini/settings.json]
  expect: [MCP005 high]
  fixed:
    .gemini/settings.json: '{"mcpServers":{"hub":{"command":"./hub","args":["--api-key","${HUB_API_KEY}"]}}}'

- name: a literal credential for OpenCode
  files:
    opencode.json: '{"permission":"ask","mcp":{"hub":{"url":"https://mcp.example.com","oauth":{"clientSecret":"<<alnum:32>>"}}}}'
  tracked: [opencode.json]
  expect: [MCP005 high]
  fixed:
    opencode.json: '{"permission":"ask","mcp":{"hub":{"url":"https://mcp.example.com","oauth":{"clientSecret":"{env:HUB_CLIENT_SECRET}"}}}}'

- name: a literal credential for Roo
  files:
    .roo/mcp.json: '{"mcpServers":{"hub":{"url":"https://mcp.example.com/sse?key=<<alnum:32>>&v=2"}}}'
  tracked: [.roo/mcp.json]
  expect: [MCP005 high]
  fixed:
    .roo/mcp.json: '{"mcpServers":{"hub":{"url":"https://mcp.example.com/sse?key=${env:HUB_API_KEY}&v=2"}}}'

- name: a literal credential as a default value
  files:
    .mcp.json: '{"mcpServers":{"hub":{"command":"./hub","env":{"HUB_TOKEN":"${HUB_TOKEN:-<<alnum:32>>}"}}}}'
  tracked: [.mcp.json]
  expect: [MCP005 high]
  fixed:
    .mcp.json: '{"mcpServers":{"hub":{"command":"./hub","env":{"HUB_TOKEN":"${HUB_TOKEN}"}}}}'

- name: VS Code prompts for it
  files:
    .vscode/mcp.json: '{"servers": {"hub": {"command": "./hub", "env": {"HUB_TOKEN": "<<secret:github>>"}}}}'
  tracked: [.vscode/mcp.json]
  expect: [MCP005 high]
  says: [Rotate it]
  fixed:
    .vscode/mcp.json: >-
      {"servers": {"hub": {"command": "./hub", "env": {"HUB_TOKEN": "${input:HUB_TOKEN}"}}},
      "inputs": [{ "type": "promptString", "id": "HUB_TOKEN", "description": "HUB_TOKEN", "password": true }]}

- name: Codex forwards a variable by name
  files:
    .codex/config.toml: |
      [mcp_servers.hub]
      command = "./hub"
      env = { HUB_TOKEN = "<<secret:github>>", LOG = "info" }
  tracked: [.codex/config.toml]
  expect: [MCP005 high]
  fixed:
    .codex/config.toml: |
      [mcp_servers.hub]
      command = "./hub"
      env = { LOG = "info" }
      env_vars = ["HUB_TOKEN"]

- name: Codex reads a bearer token from a variable
  files:
    .codex/config.toml: |
      [mcp_servers.hub]
      url = "https://mcp.example.com"

      [mcp_servers.hub.http_headers]
      Authorization = "Bearer <<alnum:40>>"
      X-Team = "ops"
  tracked: [.codex/config.toml]
  expect: [MCP005 high]
  fixed:
    .codex/config.toml: |
      [mcp_servers.hub]
      url = "https://mcp.example.com"
      bearer_token_env_var = "HUB_TOKEN"

      [mcp_servers.hub.http_headers]
      X-Team = "ops"

- name: Continue names a secret
  files:
    .continue/mcpServers/hub.yaml: |
      mcpServers:
        - name: hub
          command: ./hub
          env:
            HUB_TOKEN: <<secret:github>>
  tracked: [.continue/mcpServers/hub.yaml]
  expect: [MCP005 high]
  fixed:
    .continue/mcpServers/hub.yaml: |
      mcpServers:
        - name: hub
          command: ./hub
          env:
            HUB_TOKEN: ${{ secrets.HUB_TOKEN }}

- name: Zed has no references, so the key goes
  files:
    .zed/settings.json: '{"context_servers":{"hub":{"command":"./hub","env":{"HUB_TOKEN":"<<secret:github>>"}}}}'
  tracked: [.zed/settings.json]
  expect: [MCP005 high]
  fixed:
    .zed/settings.json: '{"context_servers":{"hub":{"command":"./hub","env":{}}}}'

- name: credentials inside arguments
  files:
    .mcp.json: |
      {"mcpServers":{
        "a":{"command":"docker","args":["run","-e","API_TOKEN=<<alnum:32>>","acme/a:1.2.3"]},
        "b":{"command":"npx","args":["mcp-remote@0.1.29","https://mcp.example.com","--header","Authorization: Bearer <<alnum:40>>"]},
        "c":{"command":"./c","args":["--access-token=<<hex:40>>"]},
        "e":{"command":"./e","args":["--key","<<hex:32>>"]},
        "d":{"type":"http","url":"https://kim:<<secret:password>>@mcp.example.com"}}}
  expect: [MCP005 high, MCP005 high, MCP005 high, MCP005 high, MCP005 high]

- name: values that are no credentials
  files:
    .mcp.json: |
      {"mcpServers":{"a":{"command":"./a","args":["--token-file","~/.config/a/token","--key","~/.ssh/id_ed25519","--project","<<hex:32>>"],
        "env":{"API_KEY":"your-api-key-here","TOKEN":"op://dev/a/token","SECRET":"","MAX_TOKENS":"4096","AUTH":"oauth"}}}}
  expect: []
  absent: [MCP005]

- name: a git-ignored file is not shared
  files:
    .gitignore: .mcp.json
    .mcp.json: '{"mcpServers":{"hub":{"command":"./hub","env":{"HUB_TOKEN":"<<secret:github>>"}}}}'
  expect: [MCP005 medium]

- name: Codex reads a header from a variable
  files:
    .codex/config.toml: |
      [mcp_servers.hub]
      url = "https://mcp.example.com"
      http_headers = { X-Api-Key = "<<hex:32>>" }
  tracked: [.codex/config.toml]
  expect: [MCP005 high]
  fixed:
    .codex/config.toml: |
      [mcp_servers.hub]
      url = "https://mcp.example.com"
      http_headers = {}
      env_http_headers = { X-Api-Key = "HUB_API_KEY" }

- name: a default for a variable whose own name says nothing
  files:
    .mcp.json: |
      {"mcpServers": {"srv": {"type": "http", "url": "https://mcp.example.com",
        "headers": {"X-Api-Key": "${KEY:-<<secret:password>>}"}}}}
  expect: [MCP005 high]

- name: a server that is switched off only leaks
  files:
    .roo/mcp.json: '{"mcpServers":{"a":{"disabled":true,"command":"npx","args":["a-mcp"],"alwaysAllow":["*"]}}}'
    opencode.json: '{"permission":"ask","mcp":{"a":{"enabled":false,"command":["npx","a-mcp"],"environment":{"API_KEY":"<<alnum:32>>"}}}}'
  expect: [MCP005 high]
