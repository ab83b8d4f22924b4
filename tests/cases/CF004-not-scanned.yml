- name: a rule whose pattern cannot be told is not passed as clean
  files:
    .codex/rules/a.rules: |
      def approve(tool):
          prefix_rule(pattern=[tool])
      approve("python3")
  expect: [CF004 medium prefix_rule]
  says: [is computed]
