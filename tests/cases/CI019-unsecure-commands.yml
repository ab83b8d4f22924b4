- name: retired commands switched on
  files:
    .github/workflows/ci.yml: |
      on: push
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          env:
            MODE: a
            ACTIONS_ALLOW_UNSECURE_COMMANDS: true
          steps:
            - run: make
  expect: ["CI019 high"]
  fixed:
    .github/workflows/ci.yml: |
      on: push
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          env:
            MODE: a
          steps:
            - run: make
