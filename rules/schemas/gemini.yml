# Gemini CLI 0.72.0. It warns of a wrong value and goes on, so only a file's syntax stops it.
outcome: refuses to start
refuses: [trailing-commas, byte-order-mark]
shapes:
  event:
    type: list
    alone: true
    items:
      type: map
      alone: true
      required: [hooks]
      keys:
        hooks:
          type: list
          items:
            type: map
            alone: true
            required: [type]
            keys: {type: [command, plugin, runtime]}
            by: type
            variants: {command: {required: [command]}, runtime: {required: [name]}}
root:
  type: map
  keys:
    hooks:
      keys:
        SessionStart: event
        SessionEnd: event
        BeforeAgent: event
        AfterAgent: event
        BeforeModel: event
        BeforeToolSelection: event
        AfterModel: event
        BeforeTool: event
        AfterTool: event
        Notification: event
        PreCompress: event
