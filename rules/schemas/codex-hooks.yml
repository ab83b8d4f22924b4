# Codex 0.177.4. It passes over unknown events, and unknown keys below them.
outcome: drops the whole file
refuses: [repeated-keys, byte-order-mark, decimal-point]
shapes:
  count: {type: integer, min: 0}
  failure: [continue, block]
  handler:
    type: map
    required: [type]
    keys: {type: [command, mcp_tool, prompt, agent]}
    by: type
    variants:
      command:
        required: [command]
        exclusive: [commandWindows, command_windows]
        keys:
          command: string
          commandWindows: string?
          command_windows: string?
          timeout: count?
          async: boolean
          statusMessage: string?
          onFailure: failure?
          additionalContextLimit: count?
      mcp_tool: {required: [server, tool], keys: {server: string, tool: string, timeout: "count?"}}
  event:
    type: list
    items: {type: map, keys: {matcher: "string?", hooks: {type: list, items: handler}}}
  events:
    type: map
    keys:
      PreToolUse: event
      PermissionRequest: event
      PostToolUse: event
      SessionStart: event
      SessionEnd: event
      UserPromptSubmit: event
      PreCompact: event
      PostCompact: event
      SubagentStart: event
      SubagentStop: event
      Stop: event
      Interrupt: event
root:
  type: map
  closed: true
  keys: {description: "string?", hooks: events}
