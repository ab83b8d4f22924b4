- keys: [rule.*.decision]
  is: deny|ask_user
  rule: AC027
  given: [lost_protection]
  says: protects nothing, because Gemini CLI does not apply a project's policy files
  no_fix: true
