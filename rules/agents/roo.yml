title: Roo

files:
  - paths: [.vscode/settings.json]
    syntax: jsonc
    read:
      agents.tool_lists:read: { dialect: roo }

  - paths: [.roo/mcp.json]
    syntax: json
    read:
      agents.mcp_entries:read:
        references: {spelling: "${env:NAME}"}
        "off": {disabled: true}
        approval: [alwaysAllow]
        when: when the folder is opened
        on_open: true

  - paths: [.roorules, .roorules-*, ".roo/{rules,rules-*,commands}/**/*.{md,txt,xml}"]
    syntax: markdown
    read: {"agents.instructions:read": }

  - paths: [.roomodes]
    syntax: yaml
    read:
      agents.instructions:read_prompts: {keys: [roleDefinition, customInstructions, whenToUse]}

lists:
  roo:
    shared_file: true
    longest_wins: true
    lists:
      roo-cline.allowedCommands: { decision: allow, of: shell }
      roo-cline.deniedCommands: { decision: deny, of: shell }
