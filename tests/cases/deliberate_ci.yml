# Ordinary practice in a pipeline, each beside its risky twin.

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

- name: any branch is deployed to production
  files:
    .github/workflows/a.yml: |
      on: {push: {branches: ["**"]}}
      permissions: {}
      jobs:
        a:
          runs-on: ubuntu-latest
          steps:
            - run: vercel deploy --prod
    .github/workflows/b.yml: |
      on: {push: {branches: [main]}, pull_request: {}}
      permissions: {}
      jobs:
        a:
          runs-on: ubuntu-latest
          steps:
            - run: vercel deploy --prod
  expect: [CI003 medium, CI003 medium]

- name: a branch's name in a step that only a bot starts
  files:
    .github/workflows/a.yml: |
      on: pull_request
      permissions: {}
      jobs:
        a:
          runs-on: ubuntu-latest
          if: github.event.pull_request.user.login == 'dependabot[bot]'
          steps:
            - run: echo "${{ github.head_ref }}"
  expect: [CI011 low]

- name: a stranger's title after the merge
  files:
    .github/workflows/a.yml: |
      on: {pull_request: {types: [closed]}}
      permissions: {}
      jobs:
        a:
          runs-on: ubuntu-latest
          if: github.event.pull_request.merged
          steps:
            - run: echo "${{ github.event.pull_request.title }}"
  expect: [CI011 medium]

- name: an input of a workflow that others call
  files:
    .github/workflows/a.yml: |
      on: {workflow_call: {inputs: {name: {type: string}}}}
      permissions: {}
      jobs:
        a:
          runs-on: ubuntu-latest
          steps:
            - run: echo "${{ inputs.name }}"
  expect: [CI011 low]

- name: an artifact of a run that only members start
  files:
    .github/workflows/a.yml: |
      on: {workflow_run: {workflows: [Build]}}
      permissions: {}
      jobs:
        a:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/download-artifact@v4
              with: {run-id: "${{ github.event.workflow_run.id }}"}
            - run: echo "V=$(cat version.txt)" >> "$GITHUB_ENV"
    .github/workflows/b.yml: |
      name: Build
      on: push
      permissions: {}
      jobs:
        a:
          runs-on: ubuntu-latest
          steps:
            - run: make
  expect: [CI012 info]

- name: an artifact of a run that anyone starts
  files:
    .github/workflows/a.yml: |
      on: {workflow_run: {workflows: [Build]}}
      permissions: {}
      jobs:
        a:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/download-artifact@v4
              with: {run-id: "${{ github.event.workflow_run.id }}"}
            - run: echo "V=$(cat version.txt)" >> "$GITHUB_ENV"
    .github/workflows/b.yml: |
      name: Build
      on: pull_request
      permissions: {}
      jobs:
        a:
          runs-on: ubuntu-latest
          steps:
            - run: make
  expect: [CI012 high]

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

- name: a bot is let in beside the forks
  files:
    .github/workflows/a.yml: |
      on: {workflow_run: {workflows: [Build]}}
      permissions: {}
      jobs:
        a:
          runs-on: ubuntu-latest
          if: github.event.workflow_run.head_repository.fork || github.actor == 'dependabot[bot]'
          steps:
            - run: ./comment
  expect: []
  absent: [CI016]

- name: a traced secret on its way into a pipe is masked
  files:
    .github/workflows/a.yml: |
      on: push
      permissions: {}
      jobs:
        a:
          runs-on: ubuntu-latest
          steps:
            - run: |
                set -x
                echo "${{ secrets.REGISTRY_PASSWORD }}" | docker login --password-stdin
  expect: [CI004 low]

- name: secrets that are only names
  files:
    .github/workflows/a.yml: |
      on: push
      permissions: {}
      jobs:
        a:
          runs-on: ubuntu-latest
          steps:
            - run: echo "Pushing to $REPOS"
              env: {REPOS: "${{ secrets.ECR_APP }}"}
            - run: echo "VITE_URL=${{ secrets.VITE_API_URL }}" > .env
            - run: cat .env
  expect: [CI004 info]

- name: a secret that only ends like a name
  files:
    .github/workflows/a.yml: |
      on: push
      permissions: {}
      jobs:
        a:
          runs-on: ubuntu-latest
          steps:
            - run: echo "Using $SESSION_ID"
              env: {SESSION_ID: "${{ secrets.LOGIN_TOKEN }}"}
  expect: [CI004 medium]

- name: a runner that is made for the job
  files:
    .github/workflows/a.yml: |
      on: pull_request
      permissions: {}
      jobs:
        a:
          runs-on: [self-hosted, ephemeral]
          steps:
            - run: make
  expect: []
  absent: [CI009]

- name: an unchecked agent that holds only its model's key
  files:
    .github/workflows/a.yml: |
      on: workflow_dispatch
      permissions: {}
      jobs:
        a:
          runs-on: ubuntu-latest
          steps:
            - run: claude -p "Find bugs" --dangerously-skip-permissions
              env:
                ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
  expect: [CI022 low]

- name: an unchecked agent that can push
  files:
    .github/workflows/a.yml: |
      on: workflow_dispatch
      permissions: {contents: write}
      jobs:
        a:
          runs-on: ubuntu-latest
          steps:
            - run: claude -p "Find bugs" --dangerously-skip-permissions
              env:
                ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
  expect: [CI022 medium]

- name: a runner is stripped of another account's home
  files:
    .github/workflows/a.yml: |
      on: push
      permissions: {}
      jobs:
        a:
          runs-on: ubuntu-latest
          steps:
            - run: sudo rm -rf /home/linuxbrew /home/packer
    .github/workflows/b.yml: |
      on: push
      permissions: {}
      jobs:
        a:
          runs-on: ubuntu-latest
          steps:
            - run: sudo rm -rf /home/packer /home/runner
  expect: [SH001 info, SH001 high]

- name: certificates that tests have made
  files:
    .github/workflows/a.yml: |
      on: push
      permissions: {}
      jobs:
        a:
          runs-on: ubuntu-latest
          steps:
            - run: NODE_TLS_REJECT_UNAUTHORIZED=0 npm test
            - run: NODE_TLS_REJECT_UNAUTHORIZED=0 npm ci
  expect: [SH009 low, SH009 medium]

- name: a project template's own syntax
  files:
    template/.github/workflows/a.yml: |
      on: push
      permissions: {}
      jobs:
        a:
          runs-on: ubuntu-latest
          steps:
            - run: make
              if: '{% raw %}${{ github.event.forced }}{% endraw %}'
  expect: []
  absent: [CI017]

- name: a bot's update is merged past the reviews
  files:
    .github/workflows/a.yml: |
      on: pull_request
      permissions: {}
      jobs:
        a:
          runs-on: ubuntu-latest
          if: github.event.pull_request.user.login == 'dependabot[bot]'
          steps:
            - run: gh pr merge --admin
  expect: [CI001 low]

- name: a scheduled job merges its own update past the reviews
  files:
    .github/workflows/a.yml: |
      on: {schedule: [{cron: "0 0 * * 0"}]}
      permissions: {}
      jobs:
        a:
          runs-on: ubuntu-24.04
          timeout-minutes: 5
          steps:
            - run: gh pr merge timings --admin
  expect: [CI001 low]

- name: the arguments of a command that only members may give
  files:
    .github/workflows/a.yml: |
      on: issue_comment
      permissions: {}
      jobs:
        a:
          runs-on: ubuntu-24.04
          steps:
            - {id: command, uses: xt0rted/slash-command-action@v2, with: {command: test}}
            - env: {ARGS: "${{ steps.command.outputs.command-arguments }}"}
              run: echo "ARGS=$ARGS" >> $GITHUB_ENV
  expect: []

- name: a step that passes a comment on twice warns once
  files:
    .github/workflows/a.yml: |
      on: issue_comment
      permissions: {}
      jobs:
        a:
          runs-on: ubuntu-24.04
          steps:
            - env: {BODY: "${{ github.event.comment.body }}"}
              run: |
                echo "A=$BODY" >> $GITHUB_ENV
                echo "B=$BODY" >> $GITHUB_ENV
  expect: [CI012 high, CI012 low]

- name: only a dispatch has a payload
  files:
    .github/workflows/a.yml: |
      on: [pull_request, repository_dispatch]
      permissions: {}
      jobs:
        a:
          if: github.event.client_payload.command == 'test'
          runs-on: self-hosted
          steps: [{run: make}]
  expect: [CI009 low]

- name: a team's account trusts its company's action
  files:
    package.json: '{"repository": "https://github.com/quill-js/core"}'
    .github/workflows/a.yml: |
      on: push
      permissions: {}
      jobs:
        a:
          runs-on: ubuntu-24.04
          steps: [{uses: quill/ticket@main, with: {token: "${{ secrets.TICKET_TOKEN }}"}}]
  expect: [CI006 info]

- name: a stranger's shared workflow on a branch, with every secret
  files:
    .github/workflows/a.yml: |
      on: push
      permissions: {}
      jobs:
        a:
          uses: someone/.github/.github/workflows/build.yml@main
          secrets: inherit
  expect: [CI006 medium, CI013 medium]

- name: a copied library's workflow
  files:
    vendor/lib/.github/workflows/a.yml: |
      on: issues
      jobs:
        a:
          runs-on: ubuntu-latest
          steps:
            - run: echo "${{ github.event.issue.title }}"
  expect: [CI011 info]

- name: a spoofable check beside a label and a credential
  files:
    .github/workflows/a.yml: |
      on: pull_request_target
      permissions: {contents: write}
      jobs:
        a:
          runs-on: ubuntu-24.04
          if: github.actor == 'dependabot[bot]'
          steps:
            - run: gh pr edit "$URL" --add-label dependencies && ./publish.sh
  expect: [CI016 high]
