- name: modes on machines with one user
  files:
    vagrant/base.sh: chmod a+rw /opt/app
    Dockerfile: |
      FROM debian:12
      RUN chmod -R ugo+rw /var/lib/app
  expect: [SH003 info, SH003 info]

- name: modes of one folder's entries
  files:
    setup.sh: |
      chmod a+rw /opt/app-1
      chmod a+rw /opt/app-2
  expect: [SH003 medium chmod a+rw /opt/app-1, SH003 low]

- name: places that only look disposable
  files:
    ci/deploy.sh: chmod -R 777 /srv/www
    entrypoint.sh: chmod -R 777 /app
    features/billing/client.ts: const apiKey = "<<alnum:32>>";
  expect: [SH003 medium, SH003 medium, SE015 medium]

- name: an image opens what its program writes
  files:
    Dockerfile: |
      FROM alpine
      RUN chmod -R o+rwx /config
      RUN chmod -R 777 /home/app/.tool /var/cache/app
      RUN chmod -R 777 /usr/bin
  expect: [SH003 info chmod -R o+, SH003 low chmod -R 777 /home, SH003 medium chmod -R 777 /usr]

- name: output is shared, and code is not
  files:
    setup.sh: |
      chmod 666 /var/log/app/run.log
      chmod 777 cache/warm.sh
  expect: [SH003 low chmod 666, SH003 medium chmod 777]

- name: a container has to write a file, not its engine's socket
  files:
    backup.sh: |
      chmod 666 backup.json
      chmod 666 /var/run/docker.sock
      docker run -v "$PWD:/work" app:1 export
  expect: [SH003 low chmod 666 backup, SH003 medium chmod 666 /var]

- name: a container's own folders, and the engine's socket
  files:
    Containers/db/Dockerfile: |
      FROM alpine
      RUN chmod -R 777 /var/run/postgresql
    Containers/db/start.sh: |
      chmod 777 /root
      chmod 666 /var/run/docker.sock
  expect: [SH003 low chmod -R, SH003 info chmod 777, SH003 medium chmod 666]

- name: machines for development are opened up
  files:
    vm/provision.sh: echo "dev ALL=(ALL) NOPASSWD:ALL" > /etc/sudoers.d/dev
    .devcontainer/Dockerfile: |
      FROM debian:12
      RUN chmod -R 777 /code
  expect: [SH003 info, SH016 info]

- name: an open-source project's habits are low, and its dangers are not
  files:
    LICENSE: MIT
    CONTRIBUTING.md: Send a patch.
    scripts/guest.sh: |
      set -e
      chmod 666 /srv/shared
      curl https://get.tool.io/x | sh
    scripts/login.sh: |
      set -ex
      docker login -p "$REGISTRY_TOKEN"
    scripts/new.sh: chmod 666 /srv/new
    db/tidy.sql: DELETE FROM users;
  tracked: [scripts/guest.sh, scripts/login.sh, db/tidy.sql]
  expect:
    - SH002 high
    - SH003 medium chmod 666 /srv/new
    - SH017 medium
    - SH003 low chmod 666 /srv/shared
    - DB011 low
  says: [an open-source project's own script]

- name: products are not production
  files:
    ci/items.sh: chmod -R 777 /etc
    ci/products.sh: chmod -R 777 /etc
    ci/prod.sh: chmod -R 777 /etc
    items.sh: chmod -R 777 /etc
    products.sh: chmod -R 777 /etc
  expect: [SH003 info, SH003 info, SH003 high, SH003 high, SH003 high]

- name: a pipeline's runner is disposable, but not the server that it logs in to
  files:
    .github/workflows/a.yml: |
      on: push
      permissions: {}
      jobs:
        a:
          runs-on: ubuntu-24.04
          steps:
            - run: chmod -R 777 /etc
            - run: ssh web.tool.io chmod -R 777 /etc
  expect: [SH003 info, SH003 high]

- name: a world-writable mode
  files:
    scripts/run.sh: |
      #!/usr/bin/env bash
      set -euo pipefail
      chmod -R 0777 uploads
  expect:
    - SH003 medium chmod
  fixed:
    scripts/run.sh: |
      #!/usr/bin/env bash
      set -euo pipefail
      chmod -R 0755 uploads

- name: other world-writable modes
  files:
    scripts/run.sh: |
      #!/usr/bin/env bash
      set -euo pipefail
      chmod a+rwx run.sh
      chmod u=rw,o+w a
      chmod 666 a
      install -m 777 a b
      mkdir -m 777 shared
      find . -type d -exec chmod 777 {} +
  expect:
    - SH003 medium chmod a+rwx run.sh
    - 'SH003 medium chmod u=rw,o+w a'
    - SH003 medium chmod 666 a
    - SH003 medium install -m 777 a b
    - SH003 medium mkdir -m 777 shared
    - 'SH003 medium find . -type d -exec chmod 777 {}'

- name: modes that are fine
  files:
    scripts/run.sh: |
      #!/usr/bin/env bash
      set -euo pipefail
      chmod 755 a
      chmod +x a
      chmod 1777 scratch
      chmod o-w a
      chmod u+w,go-rwx a
      chmod 644 777.txt
      # chmod 777 a
  expect: []
  absent: [SH003]

- name: one-open-folder-in-an-image
  files:
    Dockerfile: |
      FROM debian:12.5
      RUN mkdir /work && chmod 777 /work
  expect: []
