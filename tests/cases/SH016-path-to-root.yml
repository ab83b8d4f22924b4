- name: ways to become root
  files:
    scripts/run.sh: |
      #!/usr/bin/env bash
      set -euo pipefail
      echo "dev ALL=(ALL) NOPASSWD: ALL" >> /etc/sudoers
      chmod u+s /bin/bash
      docker run -v /:/host alpine:3.20.3 true
      sudo chown -R "$USER" /usr
  expect:
    - SH016 high sudo chown
    - SH016 medium echo
    - SH016 high chmod
    - SH016 medium docker
