- keys: [permissionMode]
  is: bypassPermissions
  rule: AC003
  says: lets this subagent run every command and edit without a prompt
  safer: default
  opens: [shell, write]
- keys: [permissionMode]
  is: auto|acceptEdits
  rule: AC004
  given: [one_subagent]
  says: lets this subagent change files with no person asked
  safer: default
  opens: [write]
