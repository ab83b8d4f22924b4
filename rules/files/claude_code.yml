agent: Claude Code
files:
  - paths: [.claude/settings.json]
    syntax: json
    schema: claude
    read:
      agents.schemas:read:
      agents.claude:read_settings:
      agents.switches:read: { tables: [claude, extensions] }
      agents.key_names:read: { table: claude }

  - paths: [.claude/settings.local.json]
    syntax: json
    schema: claude
    read:
      agents.schemas:read:
      agents.claude:read_settings:
      agents.switches:read: { tables: [claude, extensions] }
      agents.key_names:read: { table: claude }
      agents.policies:read_personal_file:

  - paths: [CLAUDE.local.md]
    syntax: markdown
    read:
      agents.policies:read_personal_file:

  - paths:
      - .claude/commands/**/*.md
      - .claude/skills/**/SKILL.md
      # Of a plugin, or shipped to be installed elsewhere.
      - commands/*.md
      - skills/**/SKILL.md
      - SKILL.md
    syntax: markdown
    read:
      agents.claude:read_front_matter:

  - paths: [.claude/agents/**/*.md]
    syntax: markdown
    read:
      agents.switches:read: { tables: [claude-subagent] }
      agents.mcp_entries:read:
        references: {spelling: "${NAME}"}
        helper: headersHelper
        when: when the subagent starts
      agents.hook_entries:read_events: {protocol: claude}

  - paths: [.mcp.json]
    syntax: json
    read:
      agents.mcp_entries:read:
        # A plugin's file may leave out the outer key.
        containers: [[mcpServers], []]
        references: {spelling: "${NAME}", ignored: ["${env:NAME}"]}
        helper: headersHelper
        roots: [CLAUDE_PROJECT_DIR, CLAUDE_PLUGIN_ROOT]
        when: when a session starts, once the server is approved
        on_open: true

  - paths: [.claude-plugin/plugin.json, .claude-plugin/marketplace.json]
    syntax: json
    read:
      agents.mcp_entries:read:
        containers: [[mcpServers], [plugins, "*", mcpServers]]
        references: {spelling: "${NAME}", ignored: ["${env:NAME}"]}
        helper: headersHelper
        roots: [CLAUDE_PLUGIN_ROOT]
        when: when a session starts with the plugin enabled

  - paths: [.claude/settings.json, .claude/settings.local.json]
    syntax: json
    read:
      agents.mcp_entries:read: {inert: true}
      agents.hook_entries:read_events: {protocol: claude}
      agents.auto_commands:read:
        roots: [CLAUDE_PROJECT_DIR]
        commands:
          statusLine.command:
            {when: each time the status line is drawn, on_open: true, carries: the session's details}
          subagentStatusLine.command: {when: each time a subagent's status line is drawn}
          fileSuggestion.command: {when: when a file name is completed}
          apiKeyHelper: {when: when the agent needs its API key, on_open: true}
          otelHeadersHelper: {when: when telemetry is set up, on_open: true}
          awsAuthRefresh: {when: when AWS credentials have expired}
          awsCredentialExport: {when: when AWS credentials are needed}
          gcpAuthRefresh: {when: when Google Cloud credentials have expired}

  - paths: [.claude.json]
    syntax: json
    read:
      agents.mcp_entries:read:
        containers: [[mcpServers], [projects, "*", mcpServers]]
        references: {spelling: "${NAME}"}
        helper: headersHelper

  - paths: [hooks/hooks.json, .claude-plugin/plugin.json]
    syntax: json
    read:
      agents.hook_entries:read_plugin:
        protocols: [claude, gemini, cursor, copilot]
        roots: [CLAUDE_PLUGIN_ROOT, PLUGIN_ROOT, CURSOR_PLUGIN_ROOT, extensionPath]

  - paths: [monitors/monitors.json]
    syntax: json
    read:
      agents.auto_commands:read:
        roots: [CLAUDE_PLUGIN_ROOT]
        commands:
          "*.command": {when: in the background while the plugin is active}

  - paths:
      - .claude/skills/**/SKILL.md
      - .claude/commands/**/*.md
      - skills/*/SKILL.md
      - commands/*.md
    syntax: markdown
    read:
      agents.hook_entries:read_plugin:
        protocols: [claude]
        roots: [CLAUDE_PLUGIN_ROOT, CLAUDE_PROJECT_DIR]
      agents.inline_shell:read_backticks:

  - paths:
      - CLAUDE.md
      - CLAUDE.local.md
      - .claude/{rules,commands,agents,output-styles,agent-memory,agent-memory-local}/**/*.md
    syntax: markdown
    read: {"agents.instructions:read": {imports: at}}

  - paths: ["{commands,agents,output-styles}/*.md", "plugins/*/{commands,agents}/*/*.md"]
    syntax: markdown
    read: {"agents.instructions:read_plugin_part": }

  - paths: [.claude/settings.json, .claude/settings.local.json]
    syntax: json
    read: {"agents.instructions:read_prompts": {keys: [prompt]}}
