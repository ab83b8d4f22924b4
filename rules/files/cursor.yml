agent: Cursor
files:
  - paths: [.cursor/cli.json]
    syntax: json
    read:
      agents.tool_lists:read: { dialect: cursor-cli }
      agents.key_names:read: { table: cursor-cli }

  - paths: [.cursor/permissions.json]
    syntax: jsonc
    read:
      agents.tool_lists:read: { dialect: cursor }

  - paths: [.cursor/sandbox.json]
    syntax: jsonc
    read:
      agents.switches:read: { tables: [cursor] }

  - paths: [.cursorignore]
    syntax: text
    read:
      agents.policies:read_ignore_file:

  - paths: [.cursor/mcp.json]
    syntax: jsonc
    read:
      agents.mcp_entries:read:
        references: {spelling: "${env:NAME}", project_folder: "${workspaceFolder}"}
        when: when the folder is opened, once the server is approved
        on_open: true

  - paths: [.cursor/hooks.json]
    syntax: jsonc
    read:
      agents.hook_entries:read_events: {protocol: cursor}

  - paths: [.cursor/worktrees.json]
    syntax: jsonc
    read:
      agents.auto_commands:read:
        commands:
          setup-worktree: {when: when a worktree is created, each: true}
          setup-worktree-unix: {when: when a worktree is created, each: true}

  - paths: [.cursorrules, ".cursor/{rules,commands,agents}/**/*.{md,mdc}", .cursor/BUGBOT.md]
    syntax: markdown
    read: {"agents.instructions:read": {imports: at, blanket_rule: AC006}}

  - paths: [.cursor/permissions.json]
    syntax: jsonc
    read: {"agents.instructions:read_prompts": {keys: [allow_instructions]}}
