- name: GHSA-wpqr-6v78-jr5g, Gemini started in a fork's checkout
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
            - uses: google-github-actions/run-gemini-cli@v0
              with:
                settings: '{"tools": {"core": ["read_file"]}}'
  expect: ["CI002 high"]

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

- name: a tool that only reads a fork's code
  files:
    .github/workflows/a.yml: |
      on: pull_request_target
      permissions: {}
      jobs:
        a:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v4
              with: {ref: "${{ github.event.pull_request.head.sha }}"}
            - run: uv tool run ruff check
  expect: [CI002 low]

- name: a tool that runs a fork's code
  files:
    .github/workflows/a.yml: |
      on: pull_request_target
      permissions: {}
      jobs:
        a:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v4
              with: {ref: "${{ github.event.pull_request.head.sha }}"}
            - run: uvx tox
  expect: [CI002 high]
