- name: eval in a hook
  files:
    .claude/settings.json: |
      {"hooks": {"PostToolUse": [{ "matcher": "Edit", "hooks": [
        {"type": "command", "command": "eval \"gofmt -w $(jq -r .tool_input.file_path)\""}
      ]}]}}
  expect: [HK002 high eval]

- name: xargs into a shell
  files:
    .claude/settings.json: |
      {"hooks": {"PostToolUse": [{ "matcher": "Edit", "hooks": [
        {"type": "command", "command": "jq -r .tool_input.file_path | xargs -I{} sh -c 'gofmt -w {}'"}
      ]}]}}
  expect: [HK002 high]

- name: the command piped to a shell
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "jq -r .tool_input.command | bash"}
      ]}]}}
  expect: [HK002 high]

- name: the command run from a variable
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "hooks": [
        {"type": "command", "command": "\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/a.sh"}
      ]}]}}
    .claude/hooks/a.sh: |
      #!/usr/bin/env bash
      set -euo pipefail
      proposed=$(jq -r .tool_input.command)
      $proposed --dry-run
  expect: [HK002 high $proposed]

- name: the command given to eval
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "eval \"$(jq -r .tool_input.command)\""}
      ]}]}}
  expect: [HK002 high eval]

- name: a notification's own text
  files:
    .claude/settings.json: |
      {"hooks": {"Notification": [{ "hooks": [
        {"type": "command", "command": "\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/a.sh"}
      ]}]}}
    .claude/hooks/a.sh: |
      #!/usr/bin/env bash
      set -euo pipefail
      text=$(jq -r .message)
      osascript -e "display notification \"$text\""
  expect: []

- name: xargs into a formatter
  files:
    .claude/settings.json: |
      {"hooks": {"PostToolUse": [{ "matcher": "Edit", "hooks": [
        {"type": "command", "command": "jq -r .tool_input.file_path | xargs gofmt -w"}
      ]}]}}
  expect: []

- name: Python in the command line
  files:
    .claude/settings.json: |
      {"hooks": {"PostToolUse": [{ "matcher": "Edit", "hooks": [
        {"type": "command", "command": "python3 -c \"import json,os,sys; os.system('black ' + json.load(sys.stdin)['tool_input']['file_path'])\""}
      ]}]}}
  expect: [HK002 high os.system]

- name: os.system
  files:
    .claude/settings.json: |
      {"hooks": {"PostToolUse": [{ "hooks": [
        {"type": "command", "command": "python3 \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/a.py"}
      ]}]}}
    .claude/hooks/a.py: |
      import json, os, subprocess, sys
      event = json.load(sys.stdin)
      path = event.get("tool_input", {}).get("file_path", "")
      os.system("black %s" % path)
  expect: [HK002 high os.system]

- name: through a helper
  files:
    .claude/settings.json: |
      {"hooks": {"PostToolUse": [{ "hooks": [
        {"type": "command", "command": "python3 \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/a.py"}
      ]}]}}
    .claude/hooks/a.py: |
      import json, os, subprocess, sys
      event = json.load(sys.stdin)
      path = event.get("tool_input", {}).get("file_path", "")
      def run(line):
          return subprocess.check_output(line, shell=True)
      run("git status")
      run("black {}".format(path))
  expect: [HK002 high subprocess.check_output]

- name: bash -c in a list
  files:
    .claude/settings.json: |
      {"hooks": {"PostToolUse": [{ "hooks": [
        {"type": "command", "command": "python3 \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/a.py"}
      ]}]}}
    .claude/hooks/a.py: |
      import json, os, subprocess, sys
      event = json.load(sys.stdin)
      path = event.get("tool_input", {}).get("file_path", "")
      subprocess.run(["bash", "-c", f"black {path}"])
  expect: [HK002 high]

- name: an argument of bash -c
  files:
    .claude/settings.json: |
      {"hooks": {"PostToolUse": [{ "hooks": [
        {"type": "command", "command": "python3 \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/a.py"}
      ]}]}}
    .claude/hooks/a.py: |
      import json, os, subprocess, sys
      event = json.load(sys.stdin)
      path = event.get("tool_input", {}).get("file_path", "")
      subprocess.run(["bash", "-c", 'black "$1"', "_", path])
  expect: []

- name: an imported alias
  files:
    .claude/settings.json: |
      {"hooks": {"PostToolUse": [{ "hooks": [
        {"type": "command", "command": "python3 \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/a.py"}
      ]}]}}
    .claude/hooks/a.py: |
      import json, os, subprocess, sys
      event = json.load(sys.stdin)
      from subprocess import call as run
      run("say é " + event["prompt"], shell=True)
  expect: [HK002 high run(]

- name: quoted
  files:
    .claude/settings.json: |
      {"hooks": {"PostToolUse": [{ "hooks": [
        {"type": "command", "command": "python3 \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/a.py"}
      ]}]}}
    .claude/hooks/a.py: |
      import json, os, subprocess, sys
      event = json.load(sys.stdin)
      path = event.get("tool_input", {}).get("file_path", "")
      import shlex
      if path:
          path = shlex.quote(path)
          os.system(f"black {path}")
  expect: []

- name: validated
  files:
    .claude/settings.json: |
      {"hooks": {"PostToolUse": [{ "hooks": [
        {"type": "command", "command": "python3 \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/a.py"}
      ]}]}}
    .claude/hooks/a.py: |
      import json, os, subprocess, sys
      event = json.load(sys.stdin)
      path = event.get("tool_input", {}).get("file_path", "")
      import re
      if not re.fullmatch(r"[\w./-]+", path):
          sys.exit(0)
      os.system(f"black {path}")
  expect: []

- name: chosen from a table
  files:
    .claude/settings.json: |
      {"hooks": {"PostToolUse": [{ "hooks": [
        {"type": "command", "command": "python3 \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/a.py"}
      ]}]}}
    .claude/hooks/a.py: |
      import json, os, subprocess, sys
      event = json.load(sys.stdin)
      path = event.get("tool_input", {}).get("file_path", "")
      TOOLS = {".py": "black ."}
      os.system(TOOLS.get(os.path.splitext(path)[1], "true"))
  expect: []

- name: fields that the agent sets
  files:
    .claude/settings.json: |
      {"hooks": {"PostToolUse": [{ "hooks": [
        {"type": "command", "command": "python3 \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/a.py"}
      ]}]}}
    .claude/hooks/a.py: |
      import json, os, subprocess, sys
      event = json.load(sys.stdin)
      subprocess.run(f"touch /tmp/{event['session_id']}", shell=True, cwd=event["cwd"])
  expect: []

- name: event on standard input
  files:
    .claude/settings.json: |
      {"hooks": {"PostToolUse": [{ "hooks": [
        {"type": "command", "command": "python3 \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/a.py"}
      ]}]}}
    .claude/hooks/a.py: |
      import json, os, subprocess, sys
      event = json.load(sys.stdin)
      subprocess.run("tee -a calls.log", shell=True, input=json.dumps(event), text=True)
  expect: []

- name: execSync
  files:
    .claude/settings.json: |
      {"hooks": {"PostToolUse": [{ "hooks": [
        {"type": "command", "command": "node \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/a.js"}
      ]}]}}
    .claude/hooks/a.js: |
      const fs = require('node:fs');
      const event = JSON.parse(fs.readFileSync(0, 'utf8'));
      const { execSync } = require("child_process");
      execSync(`prettier --write "${event.tool_input.file_path}"`);
  expect: [HK002 high execSync]

- name: chunks of standard input
  files:
    .claude/settings.json: |
      {"hooks": {"PostToolUse": [{ "hooks": [
        {"type": "command", "command": "node \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/a.mjs"}
      ]}]}}
    .claude/hooks/a.mjs: |
      import cp from 'node:child_process'
      let raw = ''
      process.stdin.on('data', (chunk) => { raw += chunk })
      process.stdin.on('end', () => {
        const { tool_input: { file_path } } = JSON.parse(raw)
        cp.spawnSync('eslint', [file_path], { shell: true })
      })
  expect: [HK002 high cp.spawnSync]

- name: TypeScript
  files:
    .claude/settings.json: |
      {"hooks": {"PostToolUse": [{ "hooks": [
        {"type": "command", "command": "bun \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/a.ts"}
      ]}]}}
    .claude/hooks/a.ts: |
      import { exec } from 'child_process';
      import { promisify } from 'util';
      interface Event { tool_input: { file_path: string } }
      const run = promisify(exec);
      async function main(): Promise<void> {
        const event: Event = await Bun.stdin.json() as Event;
        await run('biome format ' + event.tool_input?.file_path);
      }
      main().catch(() => process.exit(0));
  expect: [HK002 high run(]

- name: execFileSync
  files:
    .claude/settings.json: |
      {"hooks": {"PostToolUse": [{ "hooks": [
        {"type": "command", "command": "node \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/a.js"}
      ]}]}}
    .claude/hooks/a.js: |
      const fs = require('node:fs');
      const event = JSON.parse(fs.readFileSync(0, 'utf8'));
      require('child_process').execFileSync('prettier', ['--write', event.tool_input.file_path]);
  expect: []

- name: a regular expression's exec
  files:
    .claude/settings.json: |
      {"hooks": {"PostToolUse": [{ "hooks": [
        {"type": "command", "command": "node \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/a.js"}
      ]}]}}
    .claude/hooks/a.js: |
      const fs = require('node:fs');
      const event = JSON.parse(fs.readFileSync(0, 'utf8'));
      const found = /['"`]rm -rf/.exec(event.tool_input.command); // never eval(event.prompt)
  expect: []

- name: OpenCode plugin
  files:
    .opencode/plugins/a.ts: |
      import { execSync } from "child_process"
      export const A = async ({ $ }) => ({
        "tool.execute.after": async (input) => {
          await $`prettier --write ${input.args.filePath}`
          execSync(`eslint ${input.args.filePath}`)
        },
      })
  expect: [HK002 high execSync]

- name: the same code where no hook runs it
  files:
    .claude/hooks/a.py: |
      import json, os, subprocess, sys
      event = json.load(sys.stdin)
      path = event.get("tool_input", {}).get("file_path", "")
      os.system("black " + path)
  expect: []

- name: a program found from the file's folder
  files:
    .claude/settings.json: |
      {"hooks": {"PostToolUse": [{ "hooks": [
        {"type": "command", "command": "node \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/a.js"}
      ]}]}}
    .claude/hooks/a.js: |
      const fs = require('node:fs');
      const event = JSON.parse(fs.readFileSync(0, 'utf8'));
      const bin = findFormatter(event.tool_input.file_path);
      require('child_process').spawnSync(bin, ['--write']);
  expect: []

- name: metacharacters are refused first
  files:
    .claude/settings.json: |
      {"hooks": {"PostToolUse": [{ "hooks": [
        {"type": "command", "command": "node \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/a.js"}
      ]}]}}
    .claude/hooks/a.js: |
      const fs = require('node:fs');
      const event = JSON.parse(fs.readFileSync(0, 'utf8'));
      const file = event.tool_input.file_path;
      if (/[&|<>^%!;$]/.test(file)) process.exit(0);
      require('child_process').spawnSync('fmt.cmd', [file], { shell: true });
  expect: []

- name: jq quotes for eval
  files:
    .claude/settings.json: |
      {"hooks": {"PostToolUse": [{ "matcher": "Edit", "hooks": [
        {"type": "command", "command": "eval \"$(jq -r '@sh \"file=\\(.tool_input.file_path)\"')\"; gofmt -w \"$file\""}
      ]}]}}
  expect: []

- name: through a promise
  files:
    .claude/settings.json: |
      {"hooks": {"PostToolUse": [{ "hooks": [
        {"type": "command", "command": "node \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/a.js"}
      ]}]}}
    .claude/hooks/a.js: |
      const read = () => new Promise((resolve) => {
        let text = '';
        process.stdin.on('data', (chunk) => (text += chunk)).on('end', () => resolve(JSON.parse(text)));
      });
      read().then((event) => eval(event.prompt));
  expect: [HK002 high eval]

- name: quoted under another name
  files:
    .claude/settings.json: |
      {"hooks": {"PostToolUse": [{ "hooks": [
        {"type": "command", "command": "python3 \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/a.py"}
      ]}]}}
    .claude/hooks/a.py: |
      import json, os, subprocess, sys
      event = json.load(sys.stdin)
      from shlex import quote as q
      os.system("ruff " + " ".join(map(q, event["files"])))
  expect: []
