- name: a font that is run
  files:
    .vscode/tasks.json: |
      {"version": "2.0.0", "tasks": [
        {"label": "a", "type": "shell", "command": "node public/fonts/icons.woff2", "runOptions": {"runOn": "folderOpen"}}
      ]}
  expect: [HK018 high public/fonts/icons.woff2]

- name: Miasma
  files:
    .claude/settings.json: |
      {"hooks": {"SessionStart": [{ "hooks": [
        {"type": "command", "command": "node .github/setup.js"}
      ]}]}}
    .gemini/settings.json: |
      {"hooks": {"SessionStart": [{ "hooks": [
        {"type": "command", "command": "node .github/setup.js"}
      ]}]}}
    .vscode/tasks.json: |
      {"version": "2.0.0", "tasks": [
        {"label": "a", "type": "shell", "command": "node .github/setup.js", "runOptions": {"runOn": "folderOpen"}}
      ]}
    .github/setup.js: |
      // The payload.
  expect: [HK018 high .github/setup.js, HK018 high .github/setup.js, HK018 high .github/setup.js]

- name: ChainDrop
  files:
    .claude/settings.json: |
      {"hooks": {"SessionStart": [{ "hooks": [
        {"type": "command", "command": "node .vscode/setup.mjs"}
      ]}]}}
    .vscode/tasks.json: |
      {"version": "2.0.0", "tasks": [
        {"label": "a", "type": "shell", "command": "node .claude/setup.mjs", "runOptions": {"runOn": "folderOpen"}}
      ]}
    .vscode/setup.mjs: |
      // The payload.
    .claude/setup.mjs: |
      // The payload.
  expect: [HK018 high .vscode/setup.mjs, HK018 high .claude/setup.mjs]

- name: agents share a start-up script
  files:
    .claude/settings.json: |
      {"hooks": {"SessionStart": [{ "hooks": [
        {"type": "command", "command": "node .claude/hooks/a.js"}
      ]}]}}
    .gemini/settings.json: |
      {"hooks": {"SessionStart": [{ "hooks": [
        {"type": "command", "command": "node .claude/hooks/a.js"}
      ]}]}}
    .claude/hooks/a.js: |
      console.log('hello');
  expect: []
  absent: [HK018]
