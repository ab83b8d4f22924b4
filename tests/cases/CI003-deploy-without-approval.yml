- name: a production deployment on each push
  files:
    .github/workflows/ci.yml: |
      on:
        push:
          branches:
            - main
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - run: vercel deploy --prod
  expect: ["CI003 low vercel"]
  says: ["`main`"]

- name: a staging deployment
  files:
    .github/workflows/ci.yml: |
      on: {push: {branches: [main]}}
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - run: wrangler deploy --env staging
  expect: ["CI003 info"]

- name: a deployment by hand
  files:
    .github/workflows/ci.yml: |
      on: [push, workflow_dispatch]
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          if: github.event_name == 'workflow_dispatch'
          steps:
            - run: vercel deploy --prod
  expect: []
  absent: [CI003]

- name: any branch is deployed to production
  files:
    .github/workflows/a.yml: |
      on: {push: {branches: ["**"]}}
      permissions: {}
      jobs:
        a:
          runs-on: ubuntu-latest
          steps:
            - run: vercel deploy --prod
    .github/workflows/b.yml: |
      on: {push: {branches: [main]}, pull_request: {}}
      permissions: {}
      jobs:
        a:
          runs-on: ubuntu-latest
          steps:
            - run: vercel deploy --prod
  expect: [CI003 medium, CI003 medium]
