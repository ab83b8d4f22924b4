- name: the fork's head is built
  files:
    .github/workflows/ci.yml: |
      on: pull_request_target
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v4
              with:
                ref: ${{ github.event.pull_request.head.sha }}
            - run: npm ci
  expect: ["CI002 high ${{ github.event.pull_request.head.sha"]
  says: ["`npm ci`"]

- name: the merge ref runs a local action
  files:
    .github/workflows/ci.yml: |
      on: pull_request_target
      permissions:
        contents: write
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v4
              with:
                ref: refs/pull/${{ github.event.number }}/merge
            - uses: ./.github/actions/test
  expect: ["CI002 critical refs/pull"]

- name: a comment checks a pull request out
  files:
    .github/workflows/ci.yml: |
      on: issue_comment
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - run: |
                gh pr checkout ${{ github.event.issue.number }}
                ./scripts/bench.sh
  expect: ["CI002 high gh pr checkout"]

- name: git fetches the pull request
  files:
    .github/workflows/ci.yml: |
      on: pull_request_target
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - run: git fetch origin "pull/$PR/head:pr" && git checkout pr
            - run: pytest
  expect: ["CI002 high git checkout"]

- name: the head is looked up by an earlier step
  files:
    .github/workflows/ci.yml: |
      on: issue_comment
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v4
              with:
                ref: ${{ steps.pr.outputs.head_sha }}
            - run: make
  expect: ["CI002 high"]

- name: the fork is only compared
  files:
    .github/workflows/ci.yml: |
      on: pull_request_target
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v4
              with:
                ref: ${{ github.event.pull_request.head.sha }}
            - run: git diff --stat origin/main
  expect: ["CI002 low"]

- name: the fork is kept in a folder of its own
  files:
    .github/workflows/ci.yml: |
      on: pull_request_target
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v4
              with:
                ref: ${{ github.event.pull_request.head.sha }}
                path: theirs
            - run: npm ci && node check.js
  expect: ["CI002 low"]

- name: that folder is built
  files:
    .github/workflows/ci.yml: |
      on: pull_request_target
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v4
              with:
                ref: ${{ github.event.pull_request.head.sha }}
                path: theirs
            - run: npm ci
              working-directory: theirs
  expect: ["CI002 high"]

- name: the base is built
  files:
    .github/workflows/ci.yml: |
      on: pull_request_target
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v4
            - run: git fetch origin "pull/$PR/head" && git diff FETCH_HEAD
            - run: make
  expect: []
  absent: [CI002]

- name: forks are kept out
  files:
    .github/workflows/ci.yml: |
      on: pull_request_target
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          if: github.event.pull_request.head.repo.full_name == github.repository
          steps:
            - uses: actions/checkout@v4
              with:
                ref: ${{ github.event.pull_request.head.sha }}
            - run: make
  expect: []
  absent: [CI002]

- name: an alternative lets forks back in
  files:
    .github/workflows/ci.yml: |
      on: pull_request_target
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          if: github.event.pull_request.head.repo.full_name == github.repository || github.event_name != 'push'
          steps:
            - uses: actions/checkout@v4
              with:
                ref: ${{ github.event.pull_request.head.sha }}
            - run: make
  expect: ["CI002 high"]

- name: a label outlasts the review
  files:
    .github/workflows/ci.yml: |
      on: pull_request_target
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          if: contains(github.event.pull_request.labels.*.name, 'safe')
          steps:
            - uses: actions/checkout@v4
              with:
                ref: ${{ github.event.pull_request.head.sha }}
            - run: make
  expect: ["CI002 medium"]

- name: labelling is the trigger
  files:
    .github/workflows/ci.yml: |
      on: {pull_request_target: {types: [labeled]}}
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v4
              with:
                ref: ${{ github.event.pull_request.head.sha }}
            - run: make
  expect: ["CI002 low"]

- name: an earlier job waits for approval
  files:
    .github/workflows/ci.yml: |
      on: pull_request_target
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          needs: approve
          steps:
            - uses: actions/checkout@v4
              with:
                ref: ${{ github.event.pull_request.head.sha }}
            - run: make
        approve:
          runs-on: ubuntu-latest
          environment: forks
          steps:
            - run: "true"
  expect: ["CI002 low"]

- name: an earlier job's verdict on the actor
  files:
    .github/workflows/ci.yml: |
      on: pull_request_target
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          if: needs.check.outputs.is-member == 'true'
          steps:
            - uses: actions/checkout@v4
              with:
                ref: ${{ github.event.pull_request.head.sha }}
            - run: make
  expect: ["CI002 low"]

- name: only an agent that refuses strangers meets the code
  files:
    .github/workflows/ci.yml: |
      on: pull_request_target
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v4
              with:
                ref: ${{ github.event.pull_request.head.sha }}
            - uses: anthropics/claude-code-action@v1
  expect: ["CI002 low"]

- name: checkout v7 refuses forks
  files:
    .github/workflows/ci.yml: |
      on: pull_request_target
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v7
              with:
                ref: ${{ github.event.pull_request.head.sha }}
            - run: make
  expect: ["CI002 low"]

- name: unless it is told not to
  files:
    .github/workflows/ci.yml: |
      on: pull_request_target
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v7
              with:
                ref: ${{ github.event.pull_request.head.sha }}
                allow-unsafe-pr-checkout: true
            - run: make
  expect: ["CI002 high"]

- name: after a workflow that forks start
  files:
    .github/workflows/ci.yml: |
      on: {workflow_run: {workflows: [Test]}}
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v4
              with:
                ref: ${{ github.event.workflow_run.head_sha }}
            - run: make
    .github/workflows/test.yml: |
      name: Test
      on: pull_request
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - run: make
  expect: ["CI002 high"]

- name: after a workflow that only pushes start
  files:
    .github/workflows/ci.yml: |
      on: {workflow_run: {workflows: [Test]}}
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v4
              with:
                ref: ${{ github.event.workflow_run.head_sha }}
            - run: make
    .github/workflows/test.yml: |
      name: Test
      on: push
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - run: make
  expect: [CI002 info]

- name: a script from a fork's artifact
  files:
    .github/workflows/ci.yml: |
      on: {workflow_run: {workflows: [Test]}}
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/download-artifact@v4
              with:
                run-id: ${{ github.event.workflow_run.id }}
                path: built
            - run: bash built/deploy.sh
  expect: ["CI002 high actions/download"]

- name: an artifact that is only read
  files:
    .github/workflows/ci.yml: |
      on: {workflow_run: {workflows: [Test]}}
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/download-artifact@v4
              with:
                run-id: ${{ github.event.workflow_run.id }}
                path: built
            - run: node scripts/report.js built/sizes.json
  expect: []
  absent: [CI002]

- name: any pull request is merged
  files:
    .github/workflows/ci.yml: |
      on: pull_request_target
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - run: gh pr merge --squash "$PR"
  expect: ["CI001 critical gh pr merge"]

- name: auto-merge for every pull request
  files:
    .github/workflows/ci.yml: |
      on: pull_request
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - run: gh pr merge --squash "$PR" --auto
  expect: ["CI001 medium"]

- name: merged through the API
  files:
    .github/workflows/ci.yml: |
      on: pull_request_target
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/github-script@v7
              with:
                script: await github.rest.pulls.merge({...context.repo, pull_number: 1})
  expect: ["CI001 critical pulls.merge"]

- name: merged after an approving review
  files:
    .github/workflows/ci.yml: |
      on: pull_request_review
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          if: github.event.review.state == 'approved'
          steps:
            - run: gh pr merge --squash "$PR"
  expect: []
  absent: [CI001]

- name: a comment about automerge
  files:
    .github/workflows/ci.yml: |
      on: pull_request
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            # automerge: gh pr merge --auto
            - run: echo "automerge is off"
  expect: []
  absent: [CI001]

- name: the actor is trusted as a bot
  files:
    .github/workflows/ci.yml: |
      on: pull_request_target
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          if: ${{ github.actor == 'dependabot[bot]' }}
          steps:
            - run: gh pr merge --squash "$PR"
  expect: ["CI016 high github.actor"]
  fixed:
    .github/workflows/ci.yml: |
      on: pull_request_target
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          if: ${{ github.event.pull_request.user.login == 'dependabot[bot]' }}
          steps:
            - run: gh pr merge --squash "$PR"

- name: a string of names
  files:
    .github/workflows/ci.yml: |
      on: issue_comment
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          if: contains('alice bob', github.actor)
          steps:
            - run: make
  expect: ["CI016 medium"]

- name: any pull request is approved
  files:
    .github/workflows/ci.yml: |
      on: pull_request_target
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - run: gh pr review --approve "$PR"
  expect: ["CI001 high"]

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

- name: a bot is kept out
  files:
    .github/workflows/ci.yml: |
      on: pull_request_target
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          if: github.actor != 'dependabot[bot]' && !(github.actor == 'renovate[bot]')
          steps:
            - run: echo hello
  expect: []
  absent: [CI016]

- name: text outside the braces
  files:
    .github/workflows/ci.yml: |
      on: push
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          if: ${{ github.ref_name == 'main' }} && ${{ success() }}
          steps:
            - run: make
  expect: ["CI017 medium"]
  fixed:
    .github/workflows/ci.yml: |
      on: push
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          if: ${{ (github.ref_name == 'main') && (success()) }}
          steps:
            - run: make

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

- name: a list of runner labels
  files:
    .github/workflows/ci.yml: |
      on: pull_request
      permissions: {}
      jobs:
        main:
          runs-on: [self-hosted, linux]
          steps:
            - run: make
  expect: ["CI009 medium self-hosted"]

- name: a runner from the matrix
  files:
    .github/workflows/ci.yml: |
      on: pull_request
      permissions: {}
      jobs:
        main:
          runs-on: ${{ matrix.os }}
          strategy:
            matrix:
              os: [ubuntu-latest, self-hosted]
          steps:
            - run: make
  expect: ["CI009 medium self-hosted"]

- name: a self-hosted runner for pushes
  files:
    .github/workflows/ci.yml: |
      on: push
      permissions: {}
      jobs:
        main:
          runs-on: self-hosted
          steps:
            - run: make
  expect: ["CI009 low"]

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

- name: the fork's name is looked up
  files:
    .github/workflows/ci.yml: |
      on: workflow_run
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v4
              with:
                repository: ${{ needs.find.outputs.name }}
            - run: make
  expect: ["CI002 high"]
