agent: Codex
files:
  - paths: [.codex/config.toml]
    syntax: toml
    schema: codex
    read:
      agents.schemas:read:
      agents.tool_lists:read:
      agents.switches:read: { tables: [codex] }
      agents.key_names:read: { table: codex }
      agents.mcp_entries:read:
        containers: [[mcp_servers]]
        headers: http_headers
        references:
          forwarding: {variable: env_vars, header: env_http_headers, bearer: bearer_token_env_var}
          ignored: ["${NAME}", "${env:NAME}", "$NAME"]
        "off": {enabled: false}
        approval: [default_tools_approval_mode]
        tool_approval: approval_mode
        only: enabled_tools
        when: when a session starts in the trusted project
        on_open: true
      agents.hook_entries:read_events: {protocol: codex}
      agents.auto_commands:read:
        commands:
          notify: {when: "after each turn, in older releases (current ones ignore it in a project)"}

  - paths: [.codex/rules/*.rules]
    syntax: text
    read:
      agents.codex:read_rules:

  - paths: [.codex/hooks.json]
    syntax: json
    schema: codex-hooks
    read:
      agents.schemas:read:
      agents.hook_entries:read_events: {protocol: codex}

  - # Read only once they are copied to `~/.codex`, or `CODEX_HOME` leads here.
    paths: [.codex/prompts/*.md]
    syntax: markdown
    read: {"agents.instructions:read": }

  - paths: [.codex/config.toml, .codex/agents/*.toml]
    syntax: toml
    read:
      agents.instructions:read_prompts:
        keys: [instructions, developer_instructions, compact_prompt]
        file_keys: [model_instructions_file]
