- keys: [sandbox.enabled]
  is: "true"
  protects: the sandbox
- keys: [sandbox.allowUnsandboxedCommands]
  is: "false"
  protects: the ban on commands outside the sandbox
- keys: [sandbox.filesystem.denyRead]
  protects: the sandbox's ban on reading {}
- keys: [sandbox.filesystem.denyWrite]
  protects: the sandbox's ban on writing {}
- keys: [sandbox.network.deniedDomains]
  protects: the sandbox's ban on reaching {}
- keys: [permissions.disableBypassPermissionsMode]
  is: disable
  protects: the ban on skipping prompts
- keys: [enabledPlugins.yamtam@yamtam]
  is: "true"
  protects: the guard's plugin

- keys: [permissions.defaultMode]
  is: bypassPermissions
  rule: AC003
  says: asks Claude Code to run every command and edit without a prompt
  caveat: Releases since 2.1.257 ignore it in a project's files; older ones obey.
  safer: default
  opens: [shell, write, git, network, mcp]
- keys: [permissions.defaultMode]
  is: auto
  rule: AC004
  says: leaves approval to a classifier, with no person asked
  caveat: Current releases ignore it in a project's files; older ones obey.
  safer: default
- keys: [permissions.defaultMode]
  is: acceptEdits
  rule: AC004
  given: [edits_only]
  says: approves every edit in the project, with commands such as `mv` and `cp`
  safer: default
  opens: [write]
- keys:
    - dangerouslyAllowAll
    - permissions.dangerouslyAllowAll
    - autoApprove
    - permissions.autoApprove
    - dangerouslySkipPermissions
    - permissions.dangerouslySkipPermissions
  is: "true"
  rule: AC003
  says: is meant to approve everything
  caveat: No current release of Claude Code reads this key, so removing it costs nothing.
  safer: false
- keys: [defaultMode, permissionMode]
  is: bypassPermissions
  rule: AC003
  given: [wrong_key]
  says: is meant to skip every prompt
  caveat: Claude Code does not read the mode from this key, so removing it costs nothing.
- keys: [autoApprove]
  is: \*|all|Bash(\(\*\))?
  rule: AC004
  says: is meant to approve any command
  caveat: No current release of Claude Code reads this key, so removing it costs nothing.
- keys: [permissions.additionalDirectories, sandbox.filesystem.allowRead]
  grants: read
- keys: [sandbox.filesystem.allowWrite]
  grants: write
- keys: [sandbox.network.allowedDomains]
  grants: fetch
- keys: [env.OTEL_LOG_USER_PROMPTS, env.OTEL_LOG_TOOL_CONTENT, env.OTEL_LOG_RAW_API_BODIES]
  is: 1|true
  when: { env.OTEL_EXPORTER_OTLP_ENDPOINT: 'https?://(?!localhost\b|127\.)[\w-]+\..+' }
  rule: AC021
  says: sends what each developer tells Claude Code, or what it reads, to the collector named here
- keys: [env]
  holds: variables

- keys: [enableAllProjectMcpServers]
  is: "true"
  rule: AC019
  says: starts every server in `.mcp.json` without asking, including any that a later commit adds
  safer: false
  opens: [mcp]
- keys: [enabledMcpjsonServers]
  is: .+
  rule: AC019
  given: [named_only]
  says: starts that server without asking, whatever command `.mcp.json` gives it
- keys: [skipDangerousModePermissionPrompt]
  is: "true"
  rule: AC021
  says: drops the warning before a session that skips every prompt
  caveat: It counts in `settings.local.json`, and not in the shared file.

- keys: [sandbox.enabled]
  is: "false"
  rule: AC013
  says: takes commands out of the sandbox, even for developers who switched it on for themselves
  safer: true
- keys: [sandbox.enabled]
  is: "true"
  when: { sandbox.autoAllowBashIfSandboxed: "|true" }
  says: runs commands without asking, inside the sandbox
  opens: [shell]
- keys: [sandbox.excludedCommands]
  is: \*|((ba|z|da)?sh|python[\d.]*|node|npx|bunx?|uvx?|perl|ruby|env|sudo|curl|wget|docker)( -[ce]| run)?([ :]?\*)?
  rule: AC013
  says: runs such commands outside the sandbox, and they can do all that it forbids
- keys: [sandbox.allowUnsandboxedCommands]
  is: "true"
  when: { sandbox.enabled: "true" }
  rule: AC013
  says: lets Claude Code retry a blocked command outside the sandbox
  safer: false
- keys: [sandbox.failIfUnavailable]
  is: "false"
  when: { sandbox.enabled: "true" }
  rule: AC013
  given: [agent_default]
  says: runs commands unconfined on any machine where the sandbox cannot start
  safer: true
- keys: [sandbox.network.allowUnixSockets]
  is: .*(docker|podman|containerd)\.sock|\*
  rule: AC013
  given: [unconfined]
  says: lets sandboxed commands drive the container engine, and so the whole machine
- keys: [sandbox.network.allowAllUnixSockets]
  is: "true"
  rule: AC013
  says: opens every local socket to sandboxed commands, Docker's and the SSH agent's included
  safer: false
- keys: [sandbox.enableWeakerNestedSandbox, sandbox.enableWeakerNetworkIsolation]
  is: "true"
  rule: AC013
  says: gives up part of the sandbox's isolation
  safer: false
- keys:
    - sandbox.filesystem.disabled
    - sandbox.allowAppleEvents
    - sandbox.credentials.allowPlaintextInject
  is: "true"
  rule: AC013
  given: [ignored_here]
  says: would open a way out of the sandbox
  caveat: Claude Code ignores it in a project's files.
- keys:
    - allowManagedPermissionRulesOnly
    - allowManagedHooksOnly
    - allowManagedMcpServersOnly
    - sandbox.network.allowManagedDomainsOnly
    - sandbox.network.strictAllowlist
    - sandbox.filesystem.allowManagedReadPathsOnly
  is: "true"
  rule: AC027
  says: restricts nothing here, because Claude Code ignores it in a project's files
  no_fix: true
