title: Any agent

files:
  - paths: [claude_desktop_config.json]
    syntax: json
    read:
      agents.mcp_entries:read: {}

  - paths: [AGENTS.md, AGENT.md, AGENTS.override.md, AGENTS.local.md, .agents/rules/**/*.md]
    syntax: markdown
    read: {"agents.instructions:read": {imports: at}}

  - # A skill, and what it tells the agent to read next.
    paths:
      - SKILL.md
      - .agents/skills/**/*.md
      - skills/*/{reference,references}/**/*.md
    with_skills: true
    syntax: markdown
    read: {"agents.instructions:read": {imports: at}}

home:
  - { at: $APP_CONFIG/Claude, files: [claude_desktop_config.json] }

advice:
  file: AGENTS.md
  note: An agent without hooks is only advised. Start it with `yamtam guard run -- AGENT` to have its commands judged.
