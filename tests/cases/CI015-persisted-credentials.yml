- name: the token leaves in an artifact
  files:
    .github/workflows/ci.yml: |
      on: push
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v4
            - uses: actions/upload-artifact@v4
              with:
                path: .
                include-hidden-files: true
  expect: ["CI015 medium ."]
  fixed:
    .github/workflows/ci.yml: |
      on: push
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v4
              with:
                persist-credentials: false
            - uses: actions/upload-artifact@v4
              with:
                path: .
                include-hidden-files: true

- name: a job that pushes needs the token
  files:
    .github/workflows/ci.yml: |
      on: push
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v4
            - run: git push
  expect: []
  absent: [CI015]
