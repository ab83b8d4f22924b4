- name: after the command
  files:
    .claude/settings.json: |
      {"hooks": {"PostToolUse": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "if jq -r .tool_input.command | grep -qw sudo; then echo 'Blocked: sudo' >&2; exit 2; fi"}
      ]}]}}
  expect: [HK011 medium]
  fixed:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{ "matcher": "Bash", "hooks": [
        {"type": "command", "command": "if jq -r .tool_input.command | grep -qw sudo; then echo 'Blocked: sudo' >&2; exit 2; fi"}
      ]}]}}

- name: a linter's feedback
  files:
    .claude/settings.json: |
      {"hooks": {"PostToolUse": [{ "matcher": "Edit", "hooks": [
        {"type": "command", "command": "\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/a.sh"}
      ]}]}}
    .claude/hooks/a.sh: |
      #!/usr/bin/env bash
      set -euo pipefail
      if ! eslint "$(jq -r .tool_input.file_path)"; then
        echo "Blocked by lint errors" >&2
        exit 2
      fi
  expect: []

- name: one script for two events
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./hook.sh"}]}], "UserPromptSubmit": [{"hooks": [{"type": "command", "command": "./hook.sh"}]}]}}
    hook.sh: |
      #!/bin/sh
      set -e
      if jq -r .tool_input.command | grep -qw sudo; then echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}}'; fi
  expect: []
