- name: what an opening task depends on
  files:
    .vscode/tasks.json: |
      {"version": "2.0.0", "tasks": [
        {"label": "a", "dependsOn": ["b"], "runOptions": {"runOn": "folderOpen"}},
        {"label": "b", "dependsOn": "c"},
        {"label": "c", "type": "shell", "command": "git push", "dependsOn": "a"}
      ]}
  expect: [HK007 medium git push]

- name: a task that someone starts may push
  files:
    .vscode/tasks.json: |
      {"version": "2.0.0", "tasks": [
        {"label": "c", "type": "shell", "command": "git push"}
      ]}
  expect: []
  absent: [HK007, HK017]

- name: a plugin's own script
  files:
    p/hooks/hooks.json: |
      {"hooks": {"Stop": [{ "hooks": [
        {"type": "command", "command": "\"${CLAUDE_PLUGIN_ROOT}/hooks/a.sh\""}
      ]}]}}
    p/hooks/a.sh: |
      #!/bin/sh
      set -e
      git push
  expect: [HK007 medium git push]
  absent: [HK008]

- name: a script found from git's root
  files:
    .codex/hooks.json: |
      {"hooks": {"Stop": [{ "hooks": [
        {"type": "command", "command": "bash \"$(git rev-parse --show-toplevel)/scripts/a.sh\""}
      ]}]}}
    scripts/a.sh: |
      set -e
      npm publish
  expect: [HK007 medium npm publish]

- name: through a package script
  files:
    .claude/settings.json: |
      {"hooks": {"Stop": [{ "hooks": [
        {"type": "command", "command": "npm run done"}
      ]}]}}
    package.json: |
      {"scripts": {"done": "git push origin HEAD"}}
  expect: [HK007 medium git push]
