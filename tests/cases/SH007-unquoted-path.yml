- name: an unquoted name that starts with fixed text
  files:
    a.sh: |
      DIR=release-$1
      rm -rf $DIR
  expect: [SH007 low]

- name: paths from the environment, and paths that are typed
  files:
    a.sh: |
      set -u
      rm -rf $BUILD_DIR/cache
    b.sh: |
      set -u
      rm -rf $1/cache
      rm -rf $1/out
  expect: [SH007 low $BUILD, SH007 medium $1/cache, SH007 low $1/out]

- name: an unquoted argument
  files:
    scripts/run.sh: |
      #!/usr/bin/env bash
      set -euo pipefail
      dir=$1
      rm -rf $dir/cache
  expect:
    - 'SH007 medium $dir'
  fixed:
    scripts/run.sh: |
      #!/usr/bin/env bash
      set -euo pipefail
      dir=$1
      rm -rf "$dir"/cache

- name: unquoted but harmless
  files:
    scripts/run.sh: |
      #!/usr/bin/env bash
      set -euo pipefail
      dir=build
      rm -rf $dir
      echo confirm $1
  expect: []
  absent: [SH007]
