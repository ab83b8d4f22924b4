# A fork of Gemini CLI. Only its servers, its hooks and its instructions are judged.
title: LLxprt Code

files:
  - paths: [.llxprt/settings.json]
    syntax: jsonc
    read:
      agents.mcp_entries:read: {approval: [trust], only: includeTools, when: when a session starts, on_open: true}
      agents.hook_entries:read_plugin: {protocols: [gemini, qwen], roots: []}

  - paths: [LLXPRT.md]
    syntax: markdown
    read: {"agents.instructions:read": {imports: at}}
