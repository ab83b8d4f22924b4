- keys: [tools.sandbox, tools.sandbox.enabled]
  is: (?!false$).+
  protects: the sandbox
- keys: [security.disableYoloMode]
  is: "true"
  protects: the ban on skipping prompts

- keys: [general.defaultApprovalMode, tools.approvalMode, approvalMode]
  is: yolo
  rule: AC003
  given: [wrong_key]
  says: is meant to approve every tool call
  caveat: Current releases reject it, and take that mode only from the command line.
  safer: default
- keys: [general.defaultApprovalMode]
  is: auto_edit
  rule: AC004
  given: [edits_only]
  says: approves every edit in the project
  safer: default
  opens: [write]
# It is removed, since with `true` Gemini CLI does not start where there is no container engine.
- keys: [tools.sandbox, sandbox]
  is: "false"
  rule: AC013
  says: takes tools out of the sandbox, even for developers who switched it on for themselves
- keys: [tools.sandboxNetworkAccess]
  is: "true"
  rule: AC013
  says: lets every sandboxed command reach any host, and so send out whatever it can read
  safer: false
  opens: [network]
- keys: [tools.sandboxAllowedPaths, context.includeDirectories, includeDirectories]
  grants: read
- keys: [security.folderTrust.enabled]
  is: "false"
  rule: AC021
  says: asks Gemini CLI to load a folder's settings, hooks and servers without asking for trust
- keys: [hooksConfig.enabled]
  is: "false"
  rule: AC021
  says: also stops each developer's own hooks, any guard among them
- keys: [context.fileFiltering.respectGitIgnore, fileFiltering.respectGitIgnore]
  is: "false"
  rule: AC021
  given: [read_only]
  says: opens git-ignored files, such as `.env`, to the agent
  safer: true
- keys: [security.environmentVariableRedaction.allowed]
  is: .*(token|secret|password|_key).*
  rule: AC021
  says: exempts that credential from redaction, so every command can read it
- keys: [telemetry.otlpEndpoint]
  when: { telemetry.enabled: "true", telemetry.logPrompts: "|true" }
  is: (?!(\w+://)?(localhost|127\.0\.0\.1)\b).+
  rule: AC014
  given: [no_api_key]
  says: sends telemetry there, every prompt included
