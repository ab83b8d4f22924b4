- name: secret-files-gain-deny-rules
  files:
    .gitignore: ".env*\n"
    .env: "GITHUB_TOKEN=<<secret:github>>\n"
    api/.env.local: "GITHUB_TOKEN=<<secret:github>>\n"
    .claude/settings.json: |
      { "permissions": { "allow": [], "deny": ["Read(./.env)"] } }
  expect: ['AC024 medium "deny"']
  fixed:
    .claude/settings.json: |
      { "permissions": { "allow": [], "deny": ["Read(./.env)", "Read(./api/.env.local)"] } }

- name: either-layer-may-deny-the-read
  files:
    .gitignore: ".env\n"
    .env: "GITHUB_TOKEN=<<secret:github>>\n"
    .claude/settings.json: |
      { "permissions": { "allow": ["Read(**)"] } }
    .claude/settings.local.json: |
      { "permissions": { "deny": ["Read(**/.env*)"] } }
  expect: []

- name: agents-that-keep-away-from-the-file
  files:
    .gitignore: ".env\n"
    .env: "GITHUB_TOKEN=<<secret:github>>\n"
    .cursor/cli.json: |
      { "permissions": { "allow": ["Shell(ls)"], "deny": [] } }
    .cursorignore: ".env*\n"
    .gemini/settings.json: "{}\n"
    opencode.json: |
      { "permission": { "bash": "ask" } }
    web/.claude/settings.json: "{}\n"
  expect: []
  absent: [AC024]

- name: gemini-refuses-a-dotenv-by-itself
  files:
    .gitignore: ".env\n"
    .env: "GITHUB_TOKEN=<<secret:github>>\n"
    .gemini/settings.json: |
      { "context": { "fileFiltering": { "respectGitIgnore": false } } }
  expect: ['AC021 low "respectGitIgnore"']

- name: settings-that-open-the-file-again
  files:
    .gitignore: "*.env\n"
    prod.env: "GITHUB_TOKEN=<<secret:github>>\n"
    .env: "GITHUB_TOKEN=<<secret:github>>\n"
    .gemini/settings.json: |
      { "context": { "fileFiltering": { "respectGitIgnore": false } } }
    opencode.json: |
      { "permission": { "bash": "ask", "read": "allow" } }
  expect: ["AC024 medium {", 'AC024 medium "read"']
