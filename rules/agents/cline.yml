title: Cline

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

paths:
  skills: [.cline/skills/**/*.md]

home:
  - at: $APP_CONFIG/Code/User/globalStorage/saoudrizwan.claude-dev/settings
    files: [cline_mcp_settings.json]

hooks:
  # Each hook is a script named after its event.
  confirmed: false
  denies:
    tool: [cancel=true]
  events:
    TaskStart: {at: session-start}
    TaskResume: {at: task}
    TaskCancel: {at: task}
    TaskComplete: {at: task}
    UserPromptSubmit: {at: prompt}
    PreToolUse: {at: before-tool, blocks: true}
    PostToolUse: {at: after-tool}
