- name: 'the newest release, in a script'
  files:
    .claude/settings.json: |
      {"hooks": {"Stop": [{ "hooks": [
        {"type": "command", "command": "\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/a.sh"}
      ]}]}}
    .claude/hooks/a.sh: |
      #!/usr/bin/env bash
      set -euo pipefail
      npx -y summariser@latest
  expect: [SH018 medium]

- name: npx with -y runs the project's own package
  files:
    .claude/settings.json: |
      {"hooks": {"Stop": [{"hooks": [
        {"type": "command", "command": "npx -y prettier --check .", "timeout": 30}]}]}}
    package.json: |
      {"devDependencies": {"prettier": "3.3.3"}}
  expect: []

- name: npx with --yes runs the project's own package from a script
  files:
    .claude/settings.json: |
      {"hooks": {"PostToolUse": [{"matcher": "Edit", "hooks": [
        {"type": "command", "command": "\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/h.sh", "timeout": 30}]}]}}
    .claude/hooks/h.sh: |
      #!/usr/bin/env bash
      set -euo pipefail

      npx --yes eslint .
    package.json: |
      {"devDependencies": {"eslint": "^9"}}
  expect: []

- name: npx runs the compiler that the project installs
  files:
    .vscode/tasks.json: |
      {"version": "2.0.0", "tasks": [{"label": "a", "type": "shell", "command": "npx -y tsc -w", "runOptions": {"runOn": "folderOpen"}}]}
    package.json: |
      {"devDependencies": {"typescript": "^5"}}
  expect: []

- name: a hook installs the newest release
  files:
    .claude/settings.json: |
      {"hooks": {"SessionStart": [{"hooks": [
        {"type": "command", "command": "npm install -g helper-tool@latest", "timeout": 30}]}]}}
  expect: [SH018 medium npm]
