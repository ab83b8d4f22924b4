- name: a download is run
  files:
    .github/workflows/ci.yml: |
      on: push
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - run: wget -qO- https://tools.example.com/setup.sh | sh
  expect: ["CI005 medium"]
  absent: [SH002]

- name: the same download again, as root
  files:
    .github/workflows/ci.yml: |
      on: push
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - run: curl -sL https://tools.example.com/i.sh | sudo sh
            - run: curl -sL https://tools.example.com/i.sh | sudo sh
  expect:
    - "CI005 medium"
    - "CI005 low"

- name: a download is hashed
  files:
    .github/workflows/ci.yml: |
      on: push
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - run: curl -sL https://tools.example.com/a.tgz | shasum -a 256
  expect: []
  absent: [CI005]
