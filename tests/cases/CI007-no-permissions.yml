- name: permissions follow from the steps
  files:
    .github/workflows/ci.yml: |
      on: release
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - run: gh release create "$TAG"
  expect: ["CI007 low jobs"]
  fixed:
    .github/workflows/ci.yml: |
      on: release
      permissions:
        contents: read
      jobs:
        main:
          runs-on: ubuntu-latest
          permissions:
            contents: write
          steps:
            - run: gh release create "$TAG"

- name: no permissions where nothing of a stranger's is handled
  files:
    .github/workflows/ci.yml: |
      on: issues
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - run: make
  expect: ["CI007 low"]
  fixed:
    .github/workflows/ci.yml: |
      on: issues
      permissions:
        contents: read
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - run: make

- name: permissions on each job
  files:
    .github/workflows/ci.yml: |
      on: issues
      jobs:
        main:
          runs-on: ubuntu-latest
          permissions:
            contents: read
          steps:
            - run: make
  expect: []
  absent: [CI007]

- name: permissions after the jobs
  files:
    .github/workflows/ci.yml: |
      on: issues
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - run: make
      permissions:
        contents: read
  expect: []
  absent: [CI007]

- name: a called workflow has its caller's token
  files:
    .github/workflows/ci.yml: |
      on: workflow_call
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - run: make
  expect: []
  absent: [CI007]

- name: no permissions where a stranger's text reaches a script
  files:
    .github/workflows/a.yml: |
      on: issues
      jobs:
        a:
          runs-on: ubuntu-latest
          steps:
            - run: ./triage "$TITLE"
              env:
                TITLE: ${{ github.event.issue.title }}
  expect: [CI007 medium]
