- name: write-all is narrowed
  files:
    .github/workflows/ci.yml: |
      on: push
      permissions: write-all
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/labeler@v5
  expect: ["CI014 medium permissions: write-all"]
  fixed:
    .github/workflows/ci.yml: |
      on: push
      permissions:
        contents: read
      jobs:
        main:
          runs-on: ubuntu-latest
          permissions:
            contents: read
            pull-requests: write
          steps:
            - uses: actions/labeler@v5

- name: a job's write-all
  files:
    .github/workflows/ci.yml: |
      on: issues
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          permissions: write-all
          steps:
            - run: gh issue close "$N"
  expect: ["CI014 high"]
  fixed:
    .github/workflows/ci.yml: |
      on: issues
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          permissions:
            contents: read
            issues: write
          steps:
            - run: gh issue close "$N"

- name: an-installed-package-s-workflow-never-runs
  files:
    node_modules/x/.github/workflows/ci.yml: |
      on: push
      permissions: write-all
      jobs: {test: {runs-on: ubuntu-24.04, steps: [{run: make}]}}
  expect: []
