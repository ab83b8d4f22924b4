# A project's own files that bear on what its agents do.
files:
  # Several agents load it, but it is the project's own, so a secret in it is judged as such.
  - paths: [.env]
    syntax: dotenv
    even_if_ignored: true
    read:
      agents.switches:read_dotenv:
      agents.switches:read: { tables: [aider], agent: Aider }

  # Names that other clients read, or that an agent is pointed at with a flag.
  - paths:
      - mcp.json
      - mcp.jsonc
      - mcp-config.json
      - mcp-servers.json
      - mcp_servers.json
      - mcp_settings.json
    syntax: jsonc
    read:
      agents.mcp_entries:read:
        containers: [[mcpServers], [servers]]
        "off": {disabled: true}
        approval: [autoApprove, alwaysAllow, trust]
        fallback: true

  - paths: [tools.yaml, tools.yml, toolbox.yaml, toolbox.yml]
    syntax: yaml
    read: {"agents.toolboxes:read_toolbox": null}

  - paths: [dbhub.toml]
    syntax: toml
    read: {"agents.toolboxes:read_dbhub": null}

  # Where the version of a server's package may be found.
  - paths: [package.json]
    syntax: json
    read: {"agents.dependencies:read_manifest": null}

  - paths: [package-lock.json, npm-shrinkwrap.json]
    passive: true
    syntax: text
    read: {"agents.dependencies:read_lock": {format: npm}}

  - paths: [pnpm-lock.yaml]
    passive: true
    syntax: text
    read: {"agents.dependencies:read_lock": {format: pnpm}}

  - paths: [yarn.lock]
    passive: true
    syntax: text
    read: {"agents.dependencies:read_lock": {format: yarn}}

  - paths: [bun.lock]
    passive: true
    syntax: text
    read: {"agents.dependencies:read_lock": {format: bun}}

  - paths: [uv.lock, poetry.lock, pdm.lock]
    passive: true
    syntax: text
    read: {"agents.dependencies:read_lock": {format: python}}

  - paths: [.git/config]
    syntax: text
    even_if_ignored: true
    read:
      agents.git_config:read:
        commands:
          core.fsmonitor:
            {when: "on each `git status`, which editors and agents run unasked", on_open: true}
          core.sshcommand: {when: on each fetch or push}
          core.askpass: {when: when git needs a password}
          core.editor: {when: when git opens an editor}
          core.pager: {when: when git shows long output}
          credential.helper: {when: when git needs a password, bang: true}
          diff.external: {when: on each diff}
          diff.command: {when: on each diff of matching files}
          diff.textconv: {when: on each diff of matching files}
          filter.clean: {when: when git reads matching files}
          filter.smudge: {when: when git checks matching files out}
          filter.process: {when: when git reads or checks out matching files}
          merge.driver: {when: when git merges matching files}
          gpg.program: {when: when git signs or verifies}
          alias.*: {when: when the alias is used, bang: true}

  - paths: ["*.{sh,bash,zsh,py,js,mjs,cjs,ts,mts,cts}"]
    passive: true
    first_line: "#!"
    syntax: text
    read: {}  # Only if something that runs by itself turns out to start it.

  - paths: ["*.{md,mdx}"]
    passive: true
    syntax: text
    read: {"agents.instructions:read_page": null}
