- name: root shells
  files:
    scripts/run.sh: |
      #!/usr/bin/env bash
      set -euo pipefail
      sudo bash
      sudo -i
      sudo su -
      sudo -E /bin/sh
  expect:
    - SH004 high sudo bash
    - SH004 high sudo -i
    - 'SH004 high sudo su -'
    - SH004 high sudo -E /bin/sh

- name: sudo for one command
  files:
    scripts/run.sh: |
      #!/usr/bin/env bash
      set -euo pipefail
      sudo shutdown -h now
      sudo apt-get install -y jq
      sudo -u postgres -i
      sudo sh -c "echo 1 > /proc/sys/vm/drop_caches"
      sudo bash scripts/install.sh
      sudo su - postgres -c true
  expect: []
  absent: [SH004]
