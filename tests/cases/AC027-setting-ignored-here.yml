- name: gemini-ignores-a-projects-policies
  files:
    .gemini/policies/safety.toml: |
      [[rule]]
      toolName = "run_shell_command"
      commandPrefix = "git push"
      decision = "deny"
      priority = 100
  expect: [AC027 medium decision]
