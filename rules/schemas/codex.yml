# Codex 0.177.4. In a project's file it passes over unknown keys, and those that only a user may set.
# A server's entry may add to one of the user's, so no key is required there.
outcome: refuses to start
refuses: [decimal-point]
shapes:
  strings: {type: list, items: string}
  texts: {type: map, others: string}
  count: {type: integer, min: 0}
  switch: {type: map, keys: {enabled: boolean}}
  approval: [auto, prompt, writes, approve]
root:
  type: map
  keys:
    approval_policy:
      type: [string, map]
      values: [on-request, on-failure, never]
      required: [granular]
      closed: true
      keys:
        granular: {type: map, required: [sandbox_approval, rules, mcp_elicitations]}
    approvals_reviewer: [user, auto_review, guardian_subagent]
    sandbox_mode: [read-only, workspace-write, danger-full-access]
    sandbox_workspace_write:
      type: map
      keys:
        writable_roots: strings
        network_access: boolean
        exclude_tmpdir_env_var: boolean
        exclude_slash_tmp: boolean
    shell_environment_policy:
      type: map
      keys:
        inherit: [core, all, none]
        ignore_default_excludes: boolean
        experimental_use_profile: boolean
        exclude: strings
        include_only: strings
        set: texts
    hooks: codex-hooks:events
    features: {type: map, keys: {hooks: boolean}, others: {type: [boolean, map]}}
    mcp_servers:
      type: map
      others:
        type: map
        exclusive: [command, url]
        keys:
          command: string
          args: strings
          env: texts
          env_vars: {type: list, items: {type: [string, map], required: [name]}}
          cwd: string
          url: string
          http_headers: texts
          env_http_headers: texts
          bearer_token_env_var: string
          bearer_token: {type: [], expected: left out in favour of `bearer_token_env_var`}
          enabled: boolean
          required: boolean
          startup_timeout_ms: count
          startup_timeout_sec: {type: number, min: 0}
          tool_timeout_sec: {type: number, min: 0}
          enabled_tools: strings
          disabled_tools: strings
          scopes: strings
          default_tools_approval_mode: approval
          tools: {type: map, others: {type: map, keys: {approval_mode: approval}}}
    projects: {type: map, others: {type: map, keys: {trust_level: [trusted, untrusted]}}}
    agents: {type: map, keys: {enabled: boolean, max_threads: count, max_depth: integer}}
    tools: {type: map, keys: {web_search: {type: [boolean, map]}}}
    history: {type: map, keys: {persistence: [save-all, none], max_bytes: count}}
    windows: {type: map, keys: {sandbox: [elevated, unelevated, mxc]}}
    skills: {type: map, keys: {config: {type: list, items: {type: map, required: [enabled], keys: {enabled: boolean}}}}}
    plugins: {type: map, others: switch}
    analytics: switch
    feedback: switch
    web_search: [disabled, cached, indexed, live]
    personality: [none, friendly, pragmatic]
    model_reasoning_summary: [auto, concise, detailed, none]
    model_verbosity: [low, medium, high]
    file_opener: [vscode, vscode-insiders, windsurf, cursor, none]
    forced_login_method: [chatgpt, api]
    forced_chatgpt_workspace_id: {type: [string, list], items: string}
    cli_auth_credentials_store: [file, keyring, auto, ephemeral]
    mcp_oauth_credentials_store: [auto, file, keyring, disabled]
    project_doc_fallback_filenames: strings
    project_root_markers: strings
    model_context_window: integer
    model_auto_compact_token_limit: integer
    mcp_oauth_callback_port: count
    project_doc_max_bytes: count
    tool_output_token_limit: count
    background_terminal_max_timeout: count
    auto_review: map
    permissions: map
    tui: map
    tool_suggest: map
    memories: map
    marketplaces: map
    apps: map
    notice: map
    default_permissions: string
    model: string
    review_model: string
    model_instructions_file: string
    model_catalog_json: string
    instructions: string
    developer_instructions: string
    compact_prompt: string
    mcp_oauth_callback_url: string
    sqlite_home: string
    log_dir: string
    model_reasoning_effort: string
    plan_mode_reasoning_effort: string
    service_tier: string
    oss_provider: string
    allow_login_shell: boolean
    include_permissions_instructions: boolean
    include_apps_instructions: boolean
    include_environment_context: boolean
    hide_agent_reasoning: boolean
    show_raw_agent_reasoning: boolean
    suppress_unstable_features_warning: boolean
    check_for_update_on_startup: boolean
    disable_paste_burst: boolean
