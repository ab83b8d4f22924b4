agent: Any agent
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
      - "{.agents,.claude,.cline,.codex,.cursor,.gemini,.github,.kiro,.opencode,.yamx}/skills/**/*.md"
      - skills/*/{reference,references}/**/*.md
    syntax: markdown
    read: {"agents.instructions:read": {imports: at}}
