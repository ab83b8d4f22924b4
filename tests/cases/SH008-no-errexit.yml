- name: no errexit before a publish
  files:
    scripts/run.sh: |
      #!/usr/bin/env bash
      # Releases.
      npm run build
      npm publish
  expect:
    - 'SH008 info #!/usr/bin/env bash'
  fixed:
    scripts/run.sh: |
      #!/usr/bin/env bash
      # Releases.
      set -e
      npm run build
      npm publish

- name: errexit in the shebang
  files:
    scripts/run.sh: |
      #!/bin/bash -eu
      npm publish
  expect: []
  absent: [SH008]

- name: errexit spelt out
  files:
    scripts/run.sh: |
      #!/bin/sh
      set -o errexit
      npm publish
  expect: []
  absent: [SH008]
