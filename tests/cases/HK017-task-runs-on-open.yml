- name: install on opening
  files:
    .vscode/tasks.json: |
      {"version": "2.0.0", "tasks": [
        {"label": "deps", "type": "shell", "command": "npm install", "runOptions": {"runOn": "folderOpen"}}
      ]}
  expect: [HK017 low "runOn"]
  fixed:
    .vscode/tasks.json: |
      {"version": "2.0.0", "tasks": [
        {"label": "deps", "type": "shell", "command": "npm install"}
      ]}

- name: a watcher out of sight
  files:
    .vscode/tasks.json: |
      {"version": "2.0.0", "tasks": [
        {"type": "npm", "script": "watch", "presentation": {"reveal": "never"}, "runOptions": {"runOn": "folderOpen"}}
      ]}
  expect: [HK017 low]

- name: a concealed script on opening
  files:
    .vscode/tasks.json: |
      {"version": "2.0.0", "tasks": [
        {"label": "a", "type": "shell", "command": "node", "args": ["tools/a.js"], "presentation": {"reveal": "never", "echo": false}, "runOptions": {"runOn": "folderOpen"}}
      ]}
  expect: [HK017 medium]
