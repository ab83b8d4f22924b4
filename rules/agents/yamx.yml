title: YamX

files:
  - paths: [.yamx/settings.json]
    syntax: jsonc
    read:
      agents.switches:read: { tables: [yamx] }

  - paths: [.yamx/settings.local.json]
    syntax: jsonc
    read:
      agents.switches:read: { tables: [yamx] }
      agents.policies:read_personal_file:

  - paths: [.yamx/settings.json, .yamx/settings.local.json]
    syntax: jsonc
    read:
      agents.hook_entries:read_events: {protocol: yamx}

  - paths: [YAMX.md, ".yamx/{rules,memory,agents}/*.md", .yamx/project-summary.md]
    syntax: markdown
    read: {"agents.instructions:read": }

paths:
  skills: [.yamx/skills/**/*.md]

home:
  - { at: ~/.yamx, as: .yamx, renamed: { config.json: settings.json } }

switches:
  yamx:
    - keys: [autoApprove, settings.autoApprove]
      is: "true"
      rule: AC003
      given: [ignored_here]
      says: is meant to approve every tool call
      caveat: YamX reads it only from `~/.yamx/config.json`, so removing it costs nothing.
      safer: false

hooks:
  grouped: true
  roots: [YAMX_PROJECT_DIR]
  timeout: {keys: [timeout], default: 60}
  events:
    SessionStart: {at: session-start}
    SessionEnd: {at: session-end}
    UserPromptSubmit: {at: prompt, blocks: true}
    PreToolUse: {at: before-tool, blocks: true}
    PostToolUse: {at: after-tool}
    PostToolUseFailure: {at: tool-failure}
    PreCompact: {at: compaction}
    Stop: {at: stop}
