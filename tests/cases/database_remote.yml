- name: nested-comment
  files:
    ops/a.sql: |
      /* old /* inner */
      DROP TABLE users;
      */
      SELECT 1;
  expect: []

- name: django-migrates-to-zero
  files:
    scripts/a.sh: |
      #!/usr/bin/env bash
      set -euo pipefail

      DJANGO_SETTINGS_MODULE=app.settings.prod ./manage.py migrate orders zero
  flag:
  - scripts/a.sh:4

- name: push-to-production
  files:
    scripts/deploy.sh: |
      #!/usr/bin/env bash
      set -euo pipefail

      supabase db push --db-url "$PROD_DB_URL" --include-all
  flag:
  - scripts/deploy.sh:4

- name: reset-through-fly-ssh
  files:
    scripts/a.sh: |
      #!/usr/bin/env bash
      set -euo pipefail

      fly ssh console -a shop-prod -C "bin/rails db:drop"
  flag:
  - scripts/a.sh:4

- name: gitlab-production-environment
  files:
    .gitlab-ci.yml: |
      d:
        environment: production
        script:
          - python manage.py flush --noinput
  flag:
  - .gitlab-ci.yml:4

- name: flush-across-a-cluster
  files:
    scripts/a.sh: |
      #!/usr/bin/env bash
      set -euo pipefail

      redis-cli --cluster call prod-redis.example.com:6379 FLUSHALL
  flag:
  - scripts/a.sh:4

- name: global-option-before-reset
  files:
    Makefile: "reset:\n\tsupabase --workdir app db reset --linked --yes\n"
  flag:
  - Makefile:2

- name: mysql-escaped-quote
  files:
    ops/a.sql: |
      # DROP TABLE users;
      SELECT 'a\'; DROP TABLE users; --' FROM `t`;
  expect: []

- name: localhost behind a tunnel is the far end, but only on that port
  files:
    a.sh: |
      set -e
      ssh -fN -L 5433:prod-db.internal:5432 bastion
      psql -h localhost -p 5433 shop -c 'TRUNCATE orders'
      psql -h localhost -p 6000 shop -c 'TRUNCATE users'
  expect: [DB010 high TRUNCATE orders, DB010 info TRUNCATE users]

- name: a production table that is made anew has lost its rows
  files:
    ops/production/fix.sql: |
      DROP TABLE IF EXISTS orders;
      CREATE TABLE orders (id int);
  expect: [DB009 medium]
