- keys: [autoApprove, settings.autoApprove]
  is: "true"
  rule: AC003
  given: [ignored_here]
  says: is meant to approve every tool call
  caveat: YamX reads it only from `~/.yamx/config.json`, so removing it costs nothing.
  safer: false
