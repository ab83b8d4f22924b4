agent: Amazon Q
files:
  - paths: [.amazonq/cli-agents/*.json]
    syntax: json
    read:
      agents.amazon_q:read:
      agents.mcp_entries:read:
        references: {spelling: "${env:NAME}", within: [variable, header]}
        "off": {disabled: true}
        when: when the custom agent starts
      agents.hook_entries:read_events: {protocol: amazon-q}

  - paths: [.amazonq/mcp.json, .amazonq/default.json]
    syntax: jsonc
    read:
      agents.mcp_entries:read:
        references: {spelling: "${env:NAME}", within: [variable, header]}
        "off": {disabled: true}
        when: when a session starts
        on_open: true

  - paths: [AmazonQ.md, ".amazonq/{rules,prompts}/**/*.md"]
    syntax: markdown
    read: {"agents.instructions:read": }

  - paths: [.amazonq/cli-agents/*.json]
    syntax: json
    read: {"agents.instructions:read_prompts": {keys: [prompt], file_keys: [resources]}}
