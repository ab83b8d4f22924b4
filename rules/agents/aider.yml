title: Aider

files:
  - paths: [.aider.conf.yml]
    syntax: yaml
    read:
      agents.switches:read: { tables: [aider] }
      agents.auto_commands:read:
        commands:
          lint-cmd: {when: after each edit, each: true, label: "[a-z_]+: *"}
          test-cmd: {when: when tests are run after an edit}
          notifications-command: {when: when the agent waits for input}
          editor: {when: when a prompt is edited}

  - paths: [CONVENTIONS.md]
    syntax: markdown
    read: {"agents.instructions:read": }

  - paths: [.aider.conf.yml]
    syntax: yaml
    read: {"agents.instructions:read_prompts": {keys: [commit-prompt], file_keys: [read, file]}}

home:
  - { at: "~", files: [.aider.conf.yml] }

switches:
  aider:
    # Each option can also be set by a variable in `.env`.
    - keys: [yes-always, "yes", AIDER_YES_ALWAYS, AIDER_YES]
      is: "true|yes|1"
      rule: AC004
      says: answers yes to all that Aider asks, such as editing further files and fetching URLs
      caveat: Shell commands that the model proposes are declined.
      safer: false
      opens: [write, network]
    - keys: [verify-ssl, AIDER_VERIFY_SSL]
      is: "false|no|0"
      rule: AC015
      says: lets anyone on the network pose as the model's provider and take the API key
      safer: true
    - keys: [no-verify-ssl]
      is: "true"
      rule: AC015
      says: lets anyone on the network pose as the model's provider and take the API key
    - keys: [openai-api-base, AIDER_OPENAI_API_BASE]
      holds: endpoint
    - keys: [set-env, AIDER_SET_ENV]
      holds: variables
    - keys: [load, AIDER_LOAD]
      is: .+
      rule: AC021
      given: [named_only]
      says: carries out the commands in that file at start-up, `/run` included

advice:
  file: CONVENTIONS.md
  note: Aider is only advised. Start it with `yamtam guard run -- aider --read CONVENTIONS.md` to have its commands judged.

commands:
  aider:
    values: --model
    traits: {unattended: [--yes-always, --yes], dry-run: --version}
    effects: [{action: start-agent, default: Aider, data: [-m, --message], example: --yes-always}]

flags:
  default_tools: [write]
