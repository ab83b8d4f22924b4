tool: mcp
purpose: one pinned filesystem server, limited to the project
path: .mcp.json
draft: .mcp.recommended.json
merge: json
merged_keys: [mcpServers.filesystem]
judges: [.mcp.json]
promises:
  Servers stay in the project: [MCP001, MCP002, MCP007]
  Servers are pinned: [MCP008]
text: |
  {
    "mcpServers": {
      "filesystem": {
        "command": "npx",
        "args": ["-y", "@modelcontextprotocol/server-filesystem@2.4.0", "."]
      }
    }
  }
