- name: harmful tools by name
  files:
    .roo/mcp.json: '{"mcpServers":{"a":{"command":"./a","alwaysAllow":["read_file","executeCommand","write_file","delete_entities","get_deployment"]}}}'
    .codex/config.toml: |
      [mcp_servers.a]
      command = "./a"
      [mcp_servers.a.tools.drop_table]
      approval_mode = "approve"
      [mcp_servers.a.tools.search]
      approval_mode = "approve"
  expect: [MCP012 high "executeCommand", MCP012 medium "write_file", MCP012 high approval_mode]
