# Whose code a project runs, and what that code is given.

- name: a code owner's team names the organisation
  files:
    .github/CODEOWNERS: |
      # ask @mallory
      * @acme/core @jo
    .github/workflows/a.yml: |
      on: push
      permissions: {}
      jobs:
        a:
          runs-on: ubuntu-latest
          steps:
            - uses: acme/lint@main
            - uses: jo/build@main
            - uses: mallory/ship@main
  expect: [CI006 info acme, CI006 info jo, CI006 medium mallory]

- name: the code owners of a copied project are strangers
  files:
    lib/x/CODEOWNERS: |
      * @jo
    .github/workflows/a.yml: |
      on: push
      permissions: {}
      jobs:
        a:
          runs-on: ubuntu-latest
          steps:
            - uses: jo/build@main
  expect: [CI006 medium]

- name: a sponsored account maintains the project
  files:
    .github/FUNDING.yml: |
      github: [jo] # or mallory
      patreon: mallory
    .github/workflows/a.yml: |
      on: push
      permissions: {}
      jobs:
        a:
          runs-on: ubuntu-latest
          steps:
            - uses: jo/build@main
            - uses: mallory/ship@main
  expect: [CI006 info jo, CI006 medium mallory]

- name: one workflow names the repository for all
  files:
    .github/workflows/a.yml: |
      on: push
      permissions: {}
      jobs:
        a:
          runs-on: ubuntu-latest
          if: github.repository == 'Acme/shop'
          steps:
            - run: make
    .github/workflows/b.yml: |
      on: push
      permissions: {}
      jobs:
        a:
          runs-on: ubuntu-latest
          steps:
            - uses: acme/lint@main
            - uses: acme-labs/test@main
            - uses: docker://ghcr.io/acme/ship:latest
            - uses: acmeish/ship@main
  expect: [CI006 info acme/, CI006 info acme-labs, CI006 medium acmeish]

- name: a page that invites reports names the repository
  files:
    README.md: |
      Report bugs at https://github.com/acme/shop/issues.
      See https://github.com/other/tool/issues/12.
    Dockerfile: |
      FROM alpine
      RUN curl https://get.shop.dev | sh
      RUN curl https://raw.githubusercontent.com/other/tool/main/get | sh
  expect: ["SH002 info curl https://get.shop", "SH002 medium curl https://raw"]

- name: an owner is trusted once for the whole project
  files:
    .github/workflows/a.yml: |
      on: push
      permissions: {}
      jobs:
        a:
          runs-on: ubuntu-latest
          steps:
            - uses: jo/build@main
    .github/workflows/b.yml: |
      on: push
      permissions: {}
      jobs:
        a:
          runs-on: ubuntu-latest
          steps:
            - uses: jo/ship@master
  expect: [CI006 medium jo/build, CI006 low jo/ship]

- name: a workflow in a copied project never runs
  files:
    .github/workflows/a.yml: |
      on: push
      permissions: {}
      jobs:
        a:
          runs-on: ubuntu-latest
          steps:
            - run: make
    lib/x/.github/workflows/a.yml: |
      on: push
      permissions: {}
      jobs:
        a:
          runs-on: ubuntu-latest
          steps:
            - uses: jo/build@main
  expect: [CI006 info]

- name: a workflow in one of several projects runs
  files:
    shop/.github/workflows/a.yml: |
      on: push
      permissions: {}
      jobs:
        a:
          runs-on: ubuntu-latest
          steps:
            - uses: jo/build@main
  expect: [CI006 medium]

- name: a vendor's branch
  files:
    .github/workflows/a.yml: |
      on: push
      permissions: {}
      jobs:
        a:
          runs-on: ubuntu-latest
          steps:
            - uses: superfly/flyctl-actions/setup-flyctl@master
  expect: [CI006 low]

- name: what an action is handed
  files:
    .github/workflows/a.yml: |
      on: push
      permissions: {}
      jobs:
        a:
          runs-on: ubuntu-latest
          steps:
            - uses: a/notify@v1
              with:
                token: ${{ secrets.SLACK_WEBHOOK_URL }}
            - uses: b/login@v1
              with:
                token: ${{ secrets.DOCKER_USERNAME }}
            - uses: signpath/sign@v1
              with:
                token: ${{ secrets.SIGNPATH_API_TOKEN }}
            - uses: c/sign@v1
              with:
                token: ${{ secrets.SIGNPATH_API_TOKEN }}
            - uses: d/deploy@v1
              with:
                token: ${{ secrets.DEPLOY_WEBHOOK }}
  expect: [CI006 low a/, CI006 low b/, CI006 low signpath, CI006 medium c/, CI006 medium d/]

- name: a branch's action in a job that only checks
  files:
    .github/workflows/a.yml: |
      on: pull_request
      permissions: {contents: read}
      jobs:
        a:
          runs-on: ubuntu-latest
          steps:
            - uses: jo/spelling@main
  expect: [CI006 low]

- name: a branch's action in a job that hands something on
  files:
    .github/workflows/a.yml: |
      on: pull_request
      permissions: {contents: read}
      jobs:
        a:
          runs-on: ubuntu-latest
          steps:
            - uses: jo/build@main
            - uses: actions/upload-artifact@v4
    .github/workflows/b.yml: |
      on: pull_request
      permissions: {issues: write}
      jobs:
        a:
          runs-on: ubuntu-latest
          steps:
            - uses: al/label@main
  expect: [CI006 medium jo, CI006 medium al]
