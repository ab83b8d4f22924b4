- name: data loss accepted on each deployment
  files:
    package.json: '{"scripts":{"start":"prisma db push --accept-data-loss && node server.js"}}'
  expect: [DB017 medium prisma db push]
  fixed:
    package.json: '{"scripts":{"start":"prisma db push && node server.js"}}'

- name: pushes
  files:
    scripts/ship.sh: |
      set -euo pipefail
      DATABASE_URL="$PROD_URL" npx prisma db push
      heroku run -a shop rails db:reset
      npx drizzle-kit push
      supabase db push --linked
    .husky/post-merge: supabase db push
  expect:
    - DB017 medium
    - DB016 high heroku run
    - DB017 medium supabase db push --linked
    - DB017 medium

- name: push-to-production
  files:
    scripts/deploy.sh: |
      #!/usr/bin/env bash
      set -euo pipefail

      supabase db push --db-url "$PROD_DB_URL" --include-all
  flag:
  - scripts/deploy.sh:4
