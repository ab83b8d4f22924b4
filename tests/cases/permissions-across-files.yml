- name: the-shared-file-denies-what-the-local-one-allows
  files:
    .claude/settings.json: |
      { "permissions": { "deny": ["Bash(curl:*)", "Bash(gh pr merge:*)"] } }
    .claude/settings.local.json: |
      { "permissions": { "allow": ["Bash(curl:*)", "Bash(gh pr:*)"] } }
  expect: []

- name: the-shared-file-denies-only-one-spelling
  files:
    .claude/settings.json: |
      { "permissions": { "deny": ["Bash(git push --force:*)"] } }
    .claude/settings.local.json: |
      { "permissions": { "allow": ["Bash(git push:*)"] } }
  expect: ['AC010 medium "Bash(git push:*)"']
  says: [git push -f]

- name: another-projects-deny-rule-does-not-count
  files:
    web/.claude/settings.json: |
      { "permissions": { "deny": ["Bash(curl:*)"] } }
    api/.claude/settings.json: |
      { "permissions": { "allow": ["Bash(curl:*)"] } }
  expect: ['AC009 high "Bash(curl:*)"']

- name: a-wildcard-narrows-to-the-harmless-scripts
  files:
    .claude/settings.json: |
      { "permissions": { "allow": ["Bash(npm run:*)", "Edit"] } }
    package.json: |
      { "scripts": { "test": "vitest", "lint": "eslint .", "release": "npm publish" } }
  expect: ['AC023 high "Bash(npm run:*)"']
  says: [npm publish]
  fixed:
    .claude/settings.json: |
      { "permissions": { "allow": ["Bash(npm run test)", "Edit", "Bash(npm run lint)"] } }

- name: the-dangerous-script-asks
  files:
    .claude/settings.json: |
      { "permissions": { "allow": ["Bash(npm run:*)"], "ask": ["Bash(npm run release:*)"] } }
    package.json: |
      { "scripts": { "test": "vitest", "clean": "rm -rf dist", "release": "npm publish" } }
  expect: []

- name: a-script-is-followed-into-further-scripts
  files:
    .claude/settings.json: |
      { "permissions": { "allow": ["Bash(npm test)", "Bash(npm run lint)"] } }
    package.json: |
      { "scripts": { "pretest": "make fresh", "test": "vitest", "lint": "eslint ." } }
    Makefile: "fresh:\n\t./scripts/fresh.sh\n"
    scripts/fresh.sh: |
      #!/bin/sh
      set -e
      terraform apply -auto-approve
  expect: ['AC023 high "Bash(npm test)"']
  says: [terraform apply]

- name: another-agents-grant-of-a-script
  files:
    .gemini/settings.json: |
      { "tools": { "allowed": ["run_shell_command(./ship.sh)", "run_shell_command(make test)"] } }
    Makefile: "test:\n\tgo test ./...\nship:\n\t./ship.sh\n"
    ship.sh: |
      #!/bin/sh
      set -e
      twine upload dist/*
  expect: ['AC023 high "run_shell_command(./ship.sh)"']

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

- name: settings-that-open-the-file-again
  files:
    .gitignore: ".env\n"
    .env: "GITHUB_TOKEN=<<secret:github>>\n"
    .gemini/settings.json: |
      { "context": { "fileFiltering": { "respectGitIgnore": false } } }
    opencode.json: |
      { "permission": { "bash": "ask", "read": "allow" } }
  expect: ["AC024 medium {", 'AC024 medium "read"']

- name: three-legs-in-two-files
  files:
    .claude/settings.json: |
      { "permissions": { "allow": ["mcp__postgres__query", "WebSearch"] } }
    .claude/settings.local.json: |
      { "permissions": { "allow": ["mcp__slack__post_message"] } }
  expect: ['AC025 high "mcp__slack__post_message"']

- name: the-way-out-asks
  files:
    .claude/settings.json: |
      { "permissions": { "allow": ["mcp__postgres__query", "WebSearch"], "ask": ["mcp__slack"] } }
    .claude/settings.local.json: |
      { "permissions": { "allow": ["mcp__slack__post_message"] } }
  expect: []

- name: the-legs-belong-to-different-agents
  files:
    .claude/settings.json: |
      { "permissions": { "allow": ["mcp__postgres__query", "WebSearch"] } }
    .cursor/cli.json: |
      { "permissions": { "allow": ["Mcp(slack:post_message)"] } }
  expect: []

- name: personal-settings-are-tracked
  files:
    .claude/settings.local.json: |
      { "permissions": { "allow": ["Bash(npm test)"] } }
    CLAUDE.local.md: "I prefer short answers.\n"
  tracked: [.claude/settings.local.json, CLAUDE.local.md]
  expect: ["AC026 medium {", AC026 low I prefer]

- name: personal-settings-are-ignored-and-still-judged
  files:
    .gitignore: ".claude/settings.local.json\n"
    .claude/settings.local.json: |
      { "permissions": { "allow": ["Bash"] } }
  tracked: [.gitignore]
  expect: ['AC001 high "Bash"']
  absent: [AC026]

- name: a-whole-server-is-judged-by-what-it-is
  files:
    .mcp.json: |
      {
        "mcpServers": {
          "code": { "type": "http", "url": "https://api.githubcopilot.com/mcp/" },
          "github": { "type": "http", "url": "https://api.githubcopilot.com/mcp/readonly" }
        }
      }
    .claude/settings.json: |
      { "permissions": { "allow": ["mcp__code", "mcp__github"] } }
  expect: ['AC004 medium "mcp__code"', 'AC004 low "mcp__github"']

- name: a-real-target-says-more-than-a-side-door
  files:
    .claude/settings.json: |
      { "permissions": { "allow": ["Bash(make:*)"] } }
    Makefile: "test:\n\tgo test ./...\nship:\n\tterraform apply -auto-approve\n"
  expect: ['AC023 high "Bash(make:*)"']
  says: [make ship]
