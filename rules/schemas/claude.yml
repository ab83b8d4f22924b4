# Claude Code 2.1.358. It passes over unknown keys, so a key that is missing here is no fault.
outcome: drops the whole file
shapes:
  strings: {type: list, items: string}
  texts: {type: map, others: string}
  positive: {type: number, above: 0}
  count: {type: integer, above: 0}
  disable: {type: string, values: [disable], instead: {"true": disable, "false": null}}
  rules: {type: list, items: {type: string, alone: true}}
  command: {type: map, required: [type, command], keys: {type: [command], command: string}}
  # Rather than run without a hook that could deny a call, it drops the file that holds it.
  no-gates: {no_hooks: [PreToolUse, PermissionRequest, PreSkillShellCommand]}
  handler:
    type: map
    required: [type]
    keys:
      type: [command, prompt, agent, http, mcp_tool]
      if: string
      timeout: positive
      statusMessage: string
      once: boolean
    by: type
    variants:
      command:
        required: [command]
        keys:
          command: string
          args: strings
          shell: [bash, powershell]
          onFailure: [continue, block]
          async: boolean
          asyncRewake: boolean
      prompt: {required: [prompt], keys: {prompt: string, model: string, continueOnBlock: boolean}}
      agent: {required: [prompt], keys: {prompt: string, model: string}}
      http:
        required: [url]
        keys:
          url: {type: string, pattern: '\s*[A-Za-z][A-Za-z\d+.-]*:', expected: a URL}
          headers: texts
          allowedEnvVars: strings
          onFailure: [continue, block]
      mcp_tool:
        required: [server, tool]
        keys: {server: string, tool: string, input: map}
  gate:
    type: [list, nothing]
    items: {type: map, required: [hooks], keys: {matcher: string, hooks: {type: list, items: handler}}}
  event:
    type: list
    alone: true
    items:
      type: map
      alone: true
      required: [hooks]
      keys: {matcher: string, hooks: {type: list, items: {like: handler, alone: true}}}
root:
  type: map
  others: {like: no-gates, no_groups: true}
  keys:
    permissions:
      type: map
      others: {like: no-gates, no_groups: true}
      keys:
        allow: rules
        ask: rules
        deny: rules
        defaultMode:
          type: string
          values: [default, manual, plan, acceptEdits, auto, dontAsk, bypassPermissions]
          instead: {ask: default, prompt: default, normal: default}
        additionalDirectories: strings
        disableBypassPermissionsMode: disable
        disableAutoMode: disable
        blockReadsOutsideWorkingDirectories: boolean
        blockWritesOutsideWorkingDirectories: boolean
        denyInsteadOfPrompting: boolean
        webFetchAllowRulesSkipAsk: boolean
    hooks:
      type: [map, list, string, number, boolean, nothing]
      items: {type: [string, number, boolean, nothing, list], expected: "under an event's name, not in a list"}
      others: no-gates
      keys:
        hooks: {like: no-gates, items: {type: [], expected: "under an event's name"}}
        PreToolUse: gate
        PermissionRequest: gate
        PreSkillShellCommand: gate
        <<: &events
          PostToolUse: event
          PostToolUseFailure: event
          PostToolBatch: event
          Notification: event
          UserPromptSubmit: event
          UserPromptExpansion: event
          SessionStart: event
          SessionEnd: event
          Stop: event
          StopFailure: event
          Interrupt: event
          SubagentStart: event
          SubagentStop: event
          PreCompact: event
          PostCompact: event
          PreModelSwitch: event
          PostModelSwitch: event
          PermissionDenied: event
          Setup: event
          TeammateIdle: event
          TaskCreated: event
          TaskCompleted: event
          Elicitation: event
          ElicitationResult: event
          ConfigChange: event
          WorktreeCreate: event
          WorktreeRemove: event
          InstructionsLoaded: event
          CwdChanged: event
          FileChanged: event
          DirectoryAdded: event
          MessageDisplay: event
    # Outside `hooks` they never run, but cost the file nothing.
    <<: *events
    sandbox:
      type: map
      instead: {"true": {enabled: true}, "false": {enabled: false}}
      keys:
        enabled: boolean
        failIfUnavailable: boolean
        autoAllowBashIfSandboxed: boolean
        allowUnsandboxedCommands: boolean
        enableWeakerNestedSandbox: boolean
        enableWeakerNetworkIsolation: boolean
        allowNestedUserNamespaces: boolean
        allowNewRepositories: boolean
        allowAppleEvents: boolean
        allowManagedExcludedCommandsOnly: boolean
        excludedCommands: strings
        ignoreViolations: {type: map, others: strings}
        ripgrep: {type: map, required: [command], keys: {command: string, args: strings}}
        credentials:
          type: map
          keys:
            preset: [standard, none]
            allowPlaintextInject: boolean
            files:
              type: list
              items: {type: map, required: [path, mode], keys: {path: string, mode: [deny, mask]}}
            envVars:
              type: list
              items: {type: map, required: [name, mode], keys: {name: string, mode: [deny, mask]}}
        filesystem:
          type: map
          keys:
            allowRead: strings
            allowWrite: strings
            denyRead: strings
            denyWrite: strings
            deny: {type: [list, string, map, nothing]}
            allowManagedReadPathsOnly: boolean
            disabled: boolean
        network:
          type: map
          keys:
            allowedDomains: strings
            deniedDomains: strings
            allowUnixSockets: strings
            allowMachLookup: strings
            trustGitOverSsh: strings
            strictAllowlist: boolean
            allowManagedDomainsOnly: boolean
            allowAllUnixSockets: boolean
            allowLocalBinding: boolean
            httpProxyPort: number
            socksProxyPort: number
            allowLocalPorts: {type: list, items: {type: integer, min: 1, max: 65535}}
            tlsTerminate: map
    env: map
    enabledPlugins: {type: map, others: {type: [boolean, list], items: string}}
    extraKnownMarketplaces: {type: map, alone: true}
    pluginConfigs: map
    mcpServers: any
    fileSuggestion: command
    statusLine:
      like: command
      keys: {type: [command], command: string, padding: number, hideVimModeIndicator: boolean}
    attribution: {type: [map, boolean], keys: {commit: string, pr: string, sessionUrl: boolean}}
    worktree: {type: map, keys: {symlinkDirectories: strings, sparsePaths: strings, baseRef: [fresh, head]}}
    autoMode:
      type: map
      keys: {allow: strings, soft_deny: strings, hard_deny: strings, environment: strings}
    spinnerVerbs: {type: map, required: [mode, verbs], keys: {mode: [append, replace], verbs: strings}}
    voice: {type: map, keys: {enabled: boolean, mode: [hold, tap], autoSubmit: boolean}}
    remote: {type: map, keys: {defaultEnvironmentId: string}}
    skillOverrides: {type: map, others: ["on", name-only, user-invocable-only, "off"]}
    modelOverrides: texts
    sshConfigs: {type: list, items: {type: map, required: [id, name, sshHost]}}
    allowedChannelPlugins: {type: list, items: {type: map, required: [marketplace, plugin]}}
    strictKnownMarketplaces: {type: [list, nothing], items: {type: map, required: [source]}}
    blockedMarketplaces: {type: [list, nothing], items: {type: map, required: [source]}}
    forceLoginOrgUUID: {type: [string, list], items: string}
    cleanupPeriodDays: count
    skillListingMaxDescChars: count
    desktopSessionCleanupPeriodDays: {type: integer, min: 0}
    skillListingBudgetFraction: {type: number, above: 0, max: 1}
    feedbackSurveyRate: {type: number, min: 0, max: 1}
    autoUpdatesChannel: [latest, stable, rc]
    defaultShell: [bash, powershell]
    defaultView: [chat, transcript]
    daemonColdStart: [transient, ask]
    tui: [default, fullscreen]
    workflowSizeGuideline: [unrestricted, small, medium, large]
    parentSettingsBehavior: [first-wins, merge]
    managedSourcesBehavior: [first-wins, merge]
    feedbackDrafts: {type: [string, nothing], values: [notify, quiet, "off"]}
    disableAutoMode: disable?
    disableDeepLinkRegistration: {type: [string, boolean, nothing], values: [disable]}
    effortLevel: {type: string, values: [low, medium, high, xhigh], alone: true}
    allowedHttpHookUrls: strings
    availableModels: strings
    claudeMdExcludes: strings
    companyAnnouncements: strings
    disabledMcpjsonServers: {type: [list, string], items: string}
    enabledMcpjsonServers: {type: [list, string], items: string}
    fallbackModel: strings
    httpHookAllowedEnvVars: strings
    pluginSuggestionMarketplaces: strings
    $schema: string
    advisorModel: string
    agent: string
    apiKeyHelper: string
    attributionProject: string
    autoMemoryDirectory: string
    awsAuthRefresh: string
    awsCredentialExport: string
    claudeMd: string
    customHeadersHelper: string
    downloadsMirrorUrl: string
    gcpAuthRefresh: string
    language: string
    minimumVersion: string
    model: string
    otelHeadersHelper: string
    outputStyle: string
    plansDirectory: string
    pluginTrustMessage: string
    prUrlTemplate: string
    processWrapper: string
    proxyAuthHelper: string
    requiredMaximumVersion: string
    requiredMinimumVersion: string
    timeFormat: string
    timeZone: string
    agentPushNotifEnabled: boolean
    allowAllClaudeAiMcps: boolean
    allowClaudeInChromeWithManagedMcp: boolean
    allowManagedHooksOnly: boolean?
    allowManagedMcpServersOnly: boolean?
    allowManagedPermissionRulesOnly: boolean?
    allowNestedModelAccessUnderForceLogin: boolean
    alwaysThinkingEnabled: boolean
    autoCompactEnabled: boolean
    autoContinueAtUsageLimit: boolean?
    autoDreamEnabled: boolean
    autoMemoryEnabled: boolean
    autoScrollEnabled: boolean
    autoUploadSessions: boolean?
    bashEditDiffEnabled: boolean
    channelsEnabled: boolean?
    disableAgentView: boolean?
    disableAllHooks: boolean
    disableArtifact: boolean?
    disableBundledSkills: boolean?
    disableClaudeAiConnectors: boolean?
    disableCommandPluginSources: boolean?
    disableRemoteControl: boolean?
    disableReplyCheck: boolean
    disableSideloadFlags: boolean?
    disableSkillShellExecution: boolean?
    disableWindowsBashCommandSplit: boolean?
    disableWorkflows: boolean?
    emojiCompletionEnabled: boolean
    enableAllProjectMcpServers: boolean?
    enableArtifact: boolean?
    enableWorkflows: boolean?
    enforceAvailableModels: boolean?
    fastMode: boolean
    fastModePerSessionOptIn: boolean?
    fileCheckpointingEnabled: boolean?
    forceRemoteSettingsRefresh: boolean
    idleCompaction: boolean
    includeCoAuthoredBy: boolean
    includeGitInstructions: boolean
    inputNeededNotifEnabled: boolean
    isolatePeerMachines: boolean?
    precomputeCompactionEnabled: boolean
    prefersReducedMotion: boolean
    promptSuggestionEnabled: boolean
    remoteControlAtStartup: boolean?
    respectGitignore: boolean
    respondToBashCommands: boolean
    showClearContextOnPlanAccept: boolean
    showMessageTimestamps: boolean
    showThinkingSummaries: boolean
    showTurnDuration: boolean
    skipAutoPermissionPrompt: boolean?
    skipDangerousModePermissionPrompt: boolean?
    skipWebFetchPreflight: boolean?
    spinnerTipsEnabled: boolean
    switchModelsOnFlag: boolean
    syncClaudeAiPlugins: boolean?
    syncClaudeAiSkills: boolean?
    syntaxHighlightingDisabled: boolean
    terminalProgressBarEnabled: boolean
    terminalTitleFromRename: boolean
    todoFeatureEnabled: boolean
    useAutoModeDuringPlan: boolean?
    verbose: boolean
    voiceEnabled: boolean
    wheelScrollAccelerationEnabled: boolean
    workflowKeywordTriggerEnabled: boolean
    wslInheritsWindowsSettings: boolean
