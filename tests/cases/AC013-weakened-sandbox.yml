- name: a profile's network is confined by the proxy
  files:
    .codex/config.toml: |
      features.network_proxy = true
      [permissions.dev.network]
      enabled = true
      domains = { "packages.example.com" = "allow" }
  expect: []

- name: cursor-sandbox-off
  files:
    .cursor/sandbox.json: |
      { "type": "insecure_none", "networkPolicy": { "default": "allow" }, "additionalReadwritePaths": ["$HOME"] }
  expect: ['AC013 high "type"', 'AC013 medium "default"', 'AC011 high "$HOME"']

- name: codex-full-access
  files:
    .codex/config.toml: |
      sandbox_mode = "danger-full-access" # quicker
      approval_policy = "never"
  expect: [AC013 high sandbox_mode, AC003 critical approval_policy]
  fixed:
    .codex/config.toml: |
      sandbox_mode = "workspace-write" # quicker
      approval_policy = "never"

- name: a-sandbox-with-holes
  files:
    .claude/settings.json: |
      {
        "sandbox": {
          "enabled": true,
          "enableWeakerNestedSandbox": true,
          "excludedCommands": ["git", "bash *"],
          "network": {
            "allowedDomains": ["github.com", "*"],
            "allowUnixSockets": ["/var/run/docker.sock"]
          },
          "filesystem": { "allowWrite": ["~/", "/tmp/build", "~/.cache/pip"] }
        }
      }
  expect:
    - AC013 medium "enableWeakerNestedSandbox"
    - AC013 medium "bash *"
    - AC012 medium "*"
    - AC013 high "/var/run/docker.sock"
    - AC011 high "~/"
