title: Zed

files:
  - paths: [.zed/settings.json]
    syntax: jsonc
    read:
      agents.switches:read: { tables: [zed] }
      agents.mcp_entries:read:
        containers: [[context_servers]]
        "off": {enabled: false}
        when: when the trusted folder is opened
        on_open: true
      agents.auto_commands:read:
        commands:
          lsp.*.binary.path:
            {when: when a file of its language is opened, on_open: true, args: arguments}
          dap.*.binary: {when: when debugging starts, args: args}
          terminal.shell.program: {when: when a terminal is opened}
          terminal.shell.with_arguments.program: {when: when a terminal is opened, args: args}
          formatter.external.command: {when: when a file is formatted, args: arguments}
          languages.*.formatter.external.command: {when: when a file is formatted, args: arguments}

  - paths: [.zed/tasks.json]
    syntax: jsonc
    read:
      agents.auto_commands:read:
        roots: [ZED_WORKTREE_ROOT]
        commands:
          "*.command": {when: when a worktree is created, args: args, needs: hooks}

  - paths: [.rules]
    syntax: markdown
    read: {"agents.instructions:read": }

paths:
  commented: [.zed/*.json]

home:
  - { at: $XDG_CONFIG_HOME/zed, as: .zed, files: [settings.json] }

switches:
  zed:
    - keys: [agent.always_allow_tool_actions, assistant.always_allow_tool_actions]
      is: "true"
      rule: AC003
      given: [ignored_here]
      says: is meant to approve every tool call
      caveat: Zed does not read agent settings from a project, so removing it costs nothing.
      safer: false
    - keys: [agent.tool_permissions]
      rule: AC027
      says: has no effect here, because Zed does not read agent settings from a project
      no_fix: true
