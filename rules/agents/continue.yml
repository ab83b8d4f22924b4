title: Continue

files:
  - paths: [".continue/{agents,assistants,configs,models}/*.{yaml,yml}", .continue/config.yaml]
    syntax: yaml
    read:
      agents.switches:read: { tables: [continue] }

  - paths: [.continue/settings.local.json]
    syntax: jsonc
    read:
      agents.policies:read_personal_file:

  - paths: [".continue/mcpServers/*.{yaml,yml}", ".continue/{agents,assistants,configs}/*.{yaml,yml}", .continue/config.yaml]
    syntax: yaml
    read:
      agents.mcp_entries:read:
        headers: requestOptions.headers
        references: {spelling: "${{ secrets.NAME }}"}
        when: when the folder is opened
        on_open: true

  - paths: [.continue/mcpServers/*.json]
    syntax: jsonc
    read:
      agents.mcp_entries:read: {when: when the folder is opened, on_open: true}

  - paths: [.continue/settings.json, .continue/settings.local.json]
    syntax: jsonc
    read:
      agents.hook_entries:read_events: {protocol: claude}

  - paths: [.continuerules, ".continue/{rules,prompts}/**/*.{md,prompt}"]
    syntax: markdown
    read: {"agents.instructions:read": }

  - paths: [".continue/{rules,prompts,agents}/**/*.{yml,yaml}"]
    syntax: yaml
    read: {"agents.instructions:read_prompts": {keys: [rules, rule, prompt]}}

home:
  - { at: ~/.continue, as: .continue, files: [config.yaml] }

switches:
  continue:
    # A model's own address is ordinary here, so only one without encryption is judged.
    - keys: [models.*.apiBase]
      is: http://.+
      holds: endpoint
      no_fix: true
    - keys: [models.*.requestOptions.verifySsl]
      is: "false"
      rule: AC015
      says: lets anyone on the network pose as the model's provider and take the API key
      safer: true
