title: Amazon Q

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

home:
  - { at: ~/.aws/amazonq, as: .amazonq, files: [mcp.json, cli-agents/*.json] }

defaults:
  - { decision: allow, capability: read, patterns: ["**"] }

hooks:
  # Amazon Q CLI, and the agent files of Kiro CLI, which is its successor.
  timeout: {keys: [timeout_ms], default: 30000, per_second: 1000}
  denies:
    tool: [decision=block, decision=ask]
  events:
    agentSpawn: {at: session-start}
    userPromptSubmit: {at: prompt}
    preToolUse: {at: before-tool, blocks: true}
    postToolUse: {at: after-tool}
    stop: {at: stop}

commands:
  q|kiro-cli chat:
    traits: {unattended: [--trust-all-tools, -a]}
    effects:
      - action: start-agent
        default: Amazon Q
        data: [operands, stdin]
        example: --trust-all-tools
