agent: Cline
files:
  - paths: [cline_mcp_settings.json, .cline/mcp.json]
    syntax: json
    read:
      agents.mcp_entries:read:
        references: {spelling: "${env:NAME}"}
        "off": {disabled: true}
        approval: [autoApprove, alwaysAllow]

  - paths: [.clinerules/hooks/*, .cline/hooks/*]
    syntax: text
    read:
      agents.hook_programs:read_registered: {protocol: cline}

  - paths: [.clinerules, ".clinerules/**/*.{md,txt}", ".cline/{rules,agents,cron}/**/*.md"]
    syntax: markdown
    read: {"agents.instructions:read": }
