agent: Gemini CLI
files:
  - paths: [.gemini/settings.json]
    syntax: jsonc
    schema: gemini
    read:
      agents.schemas:read:
      agents.tool_lists:read: { dialect: gemini }
      agents.switches:read: { tables: [gemini] }
      agents.key_names:read: { table: gemini }
      agents.mcp_entries:read:
        references: {spelling: "${NAME}", ignored: ["${env:NAME}"]}
        approval: [trust]
        only: includeTools
        when: when a session starts in the trusted folder
        on_open: true
      agents.hook_entries:read_events: {protocol: gemini}
      agents.auto_commands:read:
        commands:
          tools.discoveryCommand: {when: when the agent starts and looks for tools, on_open: true}
          tools.callCommand: {when: when a discovered tool is called}
          mcp.serverCommand: {when: when the agent starts, on_open: true}

  - paths: [.gemini/policies/*.toml]
    syntax: toml
    read:
      agents.switches:read: { tables: [gemini-policy] }

  - paths: [.geminiignore]
    syntax: text
    read:
      agents.policies:read_ignore_file:

  - paths: [gemini-extension.json]
    syntax: json
    read:
      agents.mcp_entries:read:
        references: {spelling: "${NAME}"}
        only: includeTools
        roots: [extensionPath]
        when: when a session starts with the extension installed

  - paths: [.gemini/agents/**/*.md]
    syntax: markdown
    read:
      agents.mcp_entries:read:
        containers: [[mcpServers], [mcp_servers]]
        when: when the subagent starts

  - paths: [.gemini/commands/**/*.toml]
    syntax: toml
    read:
      agents.inline_shell:read_braces:

  - paths: [GEMINI.md, .gemini/agents/*.md, ".gemini/{system,styleguide}.md"]
    syntax: markdown
    read: {"agents.instructions:read": {imports: at}}

  - paths: [.gemini/commands/**/*.toml]
    syntax: toml
    read: {"agents.instructions:read_prompts": {keys: [prompt, description], imports: at-braces}}

  - paths: [.gemini/settings.json]
    syntax: jsonc
    read: {"agents.instructions:read_prompts": {keys: [], file_keys: [fileName, contextFileName]}}
