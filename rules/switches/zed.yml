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
