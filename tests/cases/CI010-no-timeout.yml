- name: a timeout is added
  files:
    .github/workflows/ci.yml: |
      on: push
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - run: make
  expect: ["CI010 info main"]
  fixed:
    .github/workflows/ci.yml: |
      on: push
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          timeout-minutes: 30
          steps:
            - run: make
