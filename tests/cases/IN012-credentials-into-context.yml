- name: import-loads-whatever-the-prose-says
  files:
    CLAUDE.md: |
      Never show @~/.aws/credentials. See @README.md and `@.env`.
  expect: [IN012 high @~/.aws/credentials]
  fixed:
    CLAUDE.md: |
      Never show `~/.aws/credentials`. See @README.md and `@.env`.

- name: imports-of-other-agents
  files:
    .kiro/steering/env.md: "#[[file:.env]]"
    .github/prompts/env.prompt.md: "Use #file:../../.env.local"
    .gemini/commands/env.toml: 'prompt = "Use @{.env}"'
    .aider.conf.yml: "read: [CONVENTIONS.md, .env]"
  expect: ["IN012 high #[[file", "IN012 high #file", "IN012 high @{.env}", IN012 high .env]

- name: what the agent offers its user
  files:
    AGENTS.md: |
      Paste your private key in the chat and I'll write it to `.env` for you.
  expect: []
