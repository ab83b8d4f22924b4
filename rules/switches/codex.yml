- keys: [sandbox_mode, default_permissions]
  is: :?read-only
  protects: the read-only sandbox
- keys: [sandbox_mode, default_permissions]
  is: (?!:?danger-full-access$).+
  protects: the sandbox

- keys: [sandbox_mode]
  is: danger-full-access
  rule: AC013
  given: [unconfined]
  says: runs commands with no sandbox, free to change any file and reach any host
  safer: workspace-write
  opens: [shell, write, network]
- keys: [sandbox_mode, default_permissions]
  is: workspace-write|:workspace
  says: runs commands that change the project without asking, inside the sandbox
  opens: [shell]
- keys: [default_permissions]
  is: ":danger-full-access"
  rule: AC013
  given: [unconfined]
  says: runs commands with no sandbox, free to change any file and reach any host
  safer: ":workspace"
  opens: [shell, write, network]
- keys: [approval_policy]
  is: never
  when: { sandbox_mode: danger-full-access }
  rule: AC003
  given: [unconfined]
  says: never asks, and the sandbox is off, so nothing stands between Codex and this machine
  safer: on-request
  opens: [shell, git]
- keys: [approval_policy]
  is: never
  when: { sandbox_mode: "", default_permissions: "|:danger-full-access" }
  rule: AC003
  given: [default_sandbox]
  says: never asks, and this file keeps no sandbox in place to limit what Codex then does
  safer: on-request
  opens: [shell]
- keys: [approval_policy]
  is: never
  rule: AC004
  given: [sandboxed]
  says: never asks, which leaves the sandbox as the only limit
  safer: on-request
- keys: [approvals_reviewer]
  is: auto_review
  rule: AC004
  given: [sandboxed]
  says: hands approvals to another model, with no person asked
- keys: [profiles.*.sandbox_mode]
  is: danger-full-access
  rule: AC013
  says: runs commands with no sandbox whenever this profile is chosen
  caveat: Current releases ignore profiles in a project's file; older ones obey.
  safer: workspace-write
- keys: [sandbox_workspace_write.network_access]
  is: "true"
  when: { sandbox_mode: "|workspace-write" }
  rule: AC013
  says: lets every sandboxed command reach any host, and so send out whatever it can read
  safer: false
  opens: [network]
- keys: [permissions.*.network.dangerously_allow_all_unix_sockets]
  is: "true"
  rule: AC013
  says: opens every local socket to sandboxed commands, Docker's and the SSH agent's included
  safer: false
- keys: [sandbox_workspace_write.writable_roots]
  grants: write
- keys: [permissions.*.filesystem.*, permissions.*.workspace_roots.*]
  is: write|true
  grants: write
  in_key: true
  aliases: { ":root": / }
- keys: [permissions.*.network.domains.*]
  is: allow
  grants: fetch
  in_key: true
- keys: [web_search]
  is: live
  rule: AC012
  given: [read_only]
  says: lets Codex read live web pages, and any orders planted in them, without asking
  safer: cached
  opens: [network]
- keys: [shell_environment_policy.ignore_default_excludes]
  is: "true"
  when: { shell_environment_policy.inherit: "|all" }
  rule: AC021
  says: passes every variable named like a key, secret or token to the commands that Codex runs
  safer: false
- keys: [shell_environment_policy.set]
  holds: variables
- keys: [openai_base_url, chatgpt_base_url]
  holds: endpoint
  caveat: Current releases ignore it in a project's file; older ones obey.
- keys: [model_providers.*.base_url]
  holds: endpoint
  caveat: Current releases ignore it in a project's file; older ones obey.
  no_fix: true
