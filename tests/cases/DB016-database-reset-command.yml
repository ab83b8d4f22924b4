- name: a seeder's name says nothing about the database
  files:
    scripts/reset.sh: php artisan migrate:fresh --seed --seeder=ProductionSeeder
  expect: []

- name: databases that can be thrown away
  files:
    scripts/a.sh: |
      set -euo pipefail
      psql -h localhost -d prod_copy -c 'DROP SCHEMA public CASCADE'
      psql -c 'DROP DATABASE IF EXISTS shop_test'
      psql "$TEST_DATABASE_URL" -c 'TRUNCATE orders'
      sqlite3 app.db 'DELETE FROM users'
      docker compose exec -T db psql -c 'DROP DATABASE shop'
      redis-cli FLUSHALL
      RAILS_ENV=test bundle exec rails db:drop
      supabase db reset
    e2e/prepare.sh: |
      set -euo pipefail
      npx prisma migrate reset --force
    package.json: '{"scripts":{"db:reset":"prisma migrate reset","db:push":"drizzle-kit push --force"}}'
  expect: [SH006 info DROP SCHEMA, DB016 info redis-cli, DB016 info prisma migrate reset]

- name: scripts that ask or refuse first
  files:
    scripts/a.sh: |
      set -euo pipefail
      read -r -p "Type yes: " answer
      [ "$answer" = yes ] || exit 1
      psql "$DATABASE_URL" -c 'DROP SCHEMA public CASCADE'
    scripts/b.sh: |
      set -euo pipefail
      case "$DATABASE_URL" in *localhost*) ;; *) exit 1 ;; esac
      psql "$DATABASE_URL" -c 'DROP SCHEMA public CASCADE'
  expect: []

- name: the reset of each tool
  files:
    scripts/nightly.sh: |
      set -euo pipefail
      supabase db reset --linked
      supabase db reset --db-url "$PROD_URL"
      pnpm prisma migrate reset --force
      npx knex migrate:rollback --all --env production
      npx sequelize-cli db:drop --env production
      RAILS_ENV=production bin/rails db:drop
      python manage.py flush --noinput --settings=shop.settings.production
      php artisan migrate:fresh --force
      redis-cli -u "$REDIS_URL" flushdb
      mongosh "$MONGO_URI" --eval 'db.dropDatabase()'
      heroku pg:reset DATABASE --confirm shop
  expect:
    - DB016 high supabase db reset --linked
    - DB016 critical supabase db reset --db-url
    - DB016 medium pnpm prisma
    - DB016 critical npx knex
    - DB016 critical npx sequelize-cli
    - DB016 critical
    - DB016 critical python manage.py
    - DB016 medium php artisan
    - DB016 medium redis-cli
    - DB016 medium mongosh
    - DB016 high heroku

- name: JavaScript fed to Mongo
  files:
    scripts/nightly.sh: |
      set -euo pipefail
      mongosh "mongodb://prod.example.com/shop" <<'JS'
      db.orders.deleteMany({ })
      JS
      mongosh "mongodb://prod.example.com/shop" --eval 'db.carts.deleteMany({stale: true})'
  expect: [DB016 critical mongosh]

- name: a reset on every install
  files:
    package.json: '{"scripts":{"postinstall":"prisma migrate reset --force"}}'
  expect: [DB016 medium prisma]

- name: a job's own database, and a real one
  files:
    .github/workflows/db.yml: |
      on: workflow_dispatch
      permissions: {}
      jobs:
        db:
          runs-on: ubuntu-latest
          steps:
            - run: npx prisma migrate reset --force
            - run: supabase db reset --db-url "$URL"
              env:
                URL: ${{ secrets.DB_URL }}
            - run: npx prisma db push --force-reset
              env:
                DATABASE_URL: ${{ secrets.DATABASE_URL }}
  expect: [DB016 info npx prisma migrate, DB016 medium supabase, DB016 medium npx prisma db push]

- name: a hook that wipes the database
  files:
    .claude/settings.json: '{"hooks":{"Stop":[{"hooks":[{"type":"command","command":"npx prisma migrate reset --force"}]}]}}'
  expect: [DB016 medium npx prisma]

- name: django-migrates-to-zero
  files:
    scripts/a.sh: |
      #!/usr/bin/env bash
      set -euo pipefail

      DJANGO_SETTINGS_MODULE=app.settings.prod ./manage.py migrate orders zero
  flag:
  - scripts/a.sh:4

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

- name: a restore empties the database for the backup that it is given
  files:
    production/restore.sh: |
      #!/bin/sh
      set -e
      dropdb "$PGDATABASE"
      createdb
      gunzip -c "/backups/$1" | psql "$PGDATABASE"
  expect: [DB016 low dropdb]

- name: loading a fixed schema restores nothing
  files:
    production/restore.sh: |
      #!/bin/sh
      set -e
      dropdb "$PGDATABASE"
      createdb
      psql "$PGDATABASE" -f schema.sql
  expect: [DB016 critical dropdb]
