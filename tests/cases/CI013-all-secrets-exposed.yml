- name: every secret as JSON
  files:
    .github/workflows/ci.yml: |
      on: push
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - run: make
              env:
                ALL: ${{ toJSON(secrets) }}
  expect: ["CI013 high"]

- name: another repository's workflow inherits every secret
  files:
    .github/workflows/ci.yml: |
      on: push
      permissions: {}
      jobs:
        main:
          uses: example-org/ci/.github/workflows/test.yml@d5491e7e7124a22dd73fa746ba129c59f9dc6d5d
          secrets: inherit
  expect: ["CI013 medium secrets: inherit"]

- name: a local workflow does
  files:
    .github/workflows/ci.yml: |
      on: push
      permissions: {}
      jobs:
        main:
          uses: ./.github/workflows/test.yml
          secrets: inherit
  expect: ["CI013 info"]
