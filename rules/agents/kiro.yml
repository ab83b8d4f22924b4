title: Kiro

files:
  - paths: [.vscode/settings.json]
    syntax: jsonc
    read:
      agents.tool_lists:read: { dialect: kiro }

  - paths: [.kiro/agents/*.json]
    syntax: jsonc
    read:
      agents.amazon_q:read:
      agents.mcp_entries:read:
        references: {spelling: "${NAME}", within: [variable, header]}
        "off": {disabled: true}
        when: when the custom agent starts
      agents.hook_entries:read_events: {protocol: amazon-q}

  - paths: [.kiro/agents/*.md]
    syntax: markdown
    read:
      agents.amazon_q:read:

  - # Read only in the home folder.
    paths: [.kiro/settings/permissions.yaml]
    syntax: yaml
    read:
      agents.amazon_q:read_user_rules:

  - paths: [.kiro/settings/mcp.json]
    syntax: jsonc
    read:
      agents.mcp_entries:read:
        references: {spelling: "${NAME}", within: [variable, header]}
        "off": {disabled: true}
        approval: [autoApprove]
        when: when the folder is opened
        on_open: true

  - paths: [.kiro/hooks/*.json, .kiro/hooks/*.hook]
    syntax: jsonc
    read:
      agents.hook_entries:read_triggers: {protocol: kiro}

  - paths: [".kiro/{steering,agents,prompts}/**/*.md"]
    syntax: markdown
    read: {"agents.instructions:read": {imports: file-brackets}}

  - paths: [".kiro/{agents,hooks}/*.json", .kiro/hooks/*.kiro.hook]
    syntax: jsonc
    read: {"agents.instructions:read_prompts": {keys: [prompt], file_keys: [resources]}}

paths:
  skills: [.kiro/skills/**/*.md]

home:
  - { at: ~/.kiro, as: .kiro, files: [settings/mcp.json, settings/permissions.yaml] }

lists:
  kiro:
    shared_file: true
    exact: true
    lists:
      kiroAgent.trustedCommands: { decision: allow, of: shell }

hooks:
  # Kiro's hook files. How they block is not confirmed, so nothing is claimed about it.
  confirmed: false
  events:
    SessionStart: {at: session-start}
    UserPromptSubmit: {at: prompt}
    PreToolUse: {at: before-tool}
    PostToolUse: {at: after-tool}
    PreTaskExec: {at: task}
    PostTaskExec: {at: task}
    PostFileCreate: {at: file-change}
    PostFileSave: {at: file-change}
    Stop: {at: stop}
    promptSubmit: {at: prompt}
    postToolUse: {at: after-tool}
    postTaskExecution: {at: task}
    fileEdited: {at: file-change}
    agentStop: {at: stop}
    userTriggered: {at: on-request}
