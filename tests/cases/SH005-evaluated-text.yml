- name: a completion script evaluates what its user typed
  files:
    complete.zsh: |
      #compdef widget
      out=$(eval ${request})
  expect: [SH005 info]

- name: setting a variable by name
  files:
    a.sh: |
      eval "$name=$2"
  expect: [SH005 low]

- name: a-tool-that-runs-the-command-it-is-given
  files:
    .local/bin/confirm: |
      #!/bin/sh
      set -e
      eval "$1"
  expect: [SH005 low]

- name: direnv-runs-the-hook-that-nix-gave-it
  files:
    .envrc: |
      use flake
      eval "$shellHook"
  expect: []

- name: an answer fills a gap in a command
  files:
    move.sh: |
      read -rp "Folder: " folder
      sh -c "du -s $folder"
  expect: [SH005 low]

- name: input that nobody was asked for fills it
  files:
    move.sh: |
      read -r folder
      sh -c "du -s $folder"
  expect: [SH005 medium]

- name: a wrapper passes its arguments on
  files:
    remote.sh: |
      eval $SSH_COMMAND build "$@"
    any.sh: |
      eval "$@"
  expect: [SH005 low eval $SSH, "SH005 medium eval \"$@"]

- name: the habits of a copied project, and its downloads
  files:
    vendor/lib/run.sh: |
      eval "$1"
      git push --force origin main
      curl https://get.example.com | sh
  expect: [SH005 info, SH010 info, SH002 high]

- name: a tool's own prompt
  files:
    bin/git-prompt: |
      #!/bin/bash
      read -r -p "> " line
      eval "$line"
    ask.sh: |
      read -r -p "> " line
      eval "$line"
  expect: [SH005 low, SH005 medium]

- name: an optional variable holds a command
  files:
    a.sh: |
      if [ -n "${REBOOT_COMMAND:-}" ]; then eval "${REBOOT_COMMAND}"; fi
    b.sh: |
      eval "$INPUT_TEXT"
  expect: [SH005 info, SH005 medium]

- name: a shell's plugin evaluates its own text
  files:
    theme.zsh: |
      eval $REPLY
      eval "$1"
    run.zsh: |
      #!/bin/zsh
      eval "$1"
  expect: [SH005 info eval $REPLY, SH005 low, SH005 medium]

- name: a tool's arguments, and a hook's
  files:
    tools/gpu-util: |
      #!/bin/sh
      eval "$1"
    hooks/post-receive: |
      #!/bin/sh
      eval "$1"
  expect: [SH005 low, SH005 medium]

- name: a root shell for the caller's text
  files:
    scripts/run.sh: |
      #!/usr/bin/env bash
      set -euo pipefail
      sudo bash -c "$1"
  expect:
    - SH005 medium sudo bash

- name: eval of input
  files:
    scripts/run.sh: |
      #!/usr/bin/env bash
      set -euo pipefail
      eval "$1"
      read -r line
      eval "echo $line"
      eval "$BUILD_COMMAND"
  expect:
    - 'SH005 medium eval "$1"'
    - 'SH005 medium eval "echo'
    - 'SH005 medium eval "$BUILD'

- name: eval of what local tools print
  files:
    scripts/run.sh: |
      #!/usr/bin/env bash
      set -euo pipefail
      eval "$(ssh-agent -s)"
      eval "$(pyenv init -)"
      eval `dircolors`
      eval set -- "$(getopt -o a -- "$@")"
      eval "$(jq -r '@sh "file=\(.path)"')"
      step="make all"
      eval "$step"
      exec "$@"
  expect: []
  absent: [SH005]

- name: inline-program-only-mentions
  files:
    scripts/a.sh: |
      #!/usr/bin/env bash
      set -euo pipefail

      python3 - <<'PY'
      import shutil, os
      print("never os.system('rm -rf /')")
      shutil.rmtree("build")
      print("token set:", "API_TOKEN" in os.environ)
      PY
  expect: []

- name: inline-program-joins-a-path
  files:
    scripts/a.sh: |
      #!/usr/bin/env bash
      set -euo pipefail

      python3 -c "import os, shutil; shutil.rmtree(os.path.join('/', name))"
  expect: []
