- name: anyone's comment publishes
  files:
    .github/workflows/ci.yml: |
      on: issue_comment
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          if: github.event.comment.body == '/release'
          steps:
            - run: npm publish
  expect: ["CI008 high"]

- name: a release on each push
  files:
    .github/workflows/ci.yml: |
      on: push
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - run: npm publish
  expect: ["CI008 medium"]

- name: a release on a tag
  files:
    .github/workflows/ci.yml: |
      on: {push: {tags: ['v*']}}
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - run: npm publish
  expect: []
  absent: [CI008]

- name: a release behind a test for a tag
  files:
    .github/workflows/ci.yml: |
      on: push
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          if: startsWith(github.ref, 'refs/tags/')
          steps:
            - uses: pypa/gh-action-pypi-publish@release/v1
  expect: []
  absent: [CI008]

- name: a dry run
  files:
    .github/workflows/ci.yml: |
      on: {push: {branches: [main]}}
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - run: npm publish --dry-run
  expect: []
  absent: [CI008]

- name: a release that waits for a new version
  files:
    .github/workflows/a.yml: |
      on: {push: {branches: [main]}}
      jobs:
        a:
          runs-on: ubuntu-24.04
          steps:
            - run: |
                npm view "widget@$VERSION" version && exit 0
                npm publish
  expect: [CI008 info]

- name: a condition picks the branch that is delivered
  files:
    .github/workflows/a.yml: |
      on: [push, pull_request]
      permissions: {}
      jobs:
        a:
          runs-on: ubuntu-latest
          if: github.ref == 'refs/heads/main'
          steps:
            - run: npm publish
  expect: [CI008 low]
