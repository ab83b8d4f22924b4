- name: a body written to GITHUB_ENV
  files:
    .github/workflows/ci.yml: |
      on: issues
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - run: echo "REPORT=$BODY" >> $GITHUB_ENV
              env:
                BODY: ${{ github.event.issue.body }}
  expect: ["CI012 high"]

- name: a fixed delimiter does not hold a body
  files:
    .github/workflows/ci.yml: |
      on: issues
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - run: |
                {
                  echo "REPORT<<END"
                  echo "$BODY"
                  echo END
                } >> "$GITHUB_ENV"
              env:
                BODY: ${{ github.event.issue.body }}
  expect: ["CI012 high"]

- name: a random delimiter does
  files:
    .github/workflows/ci.yml: |
      on: issues
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - run: |
                END=$(openssl rand -hex 16)
                printf '%s\n' "REPORT<<$END" "$BODY" "$END" >> "$GITHUB_ENV"
              env:
                BODY: ${{ github.event.issue.body }}
  expect: []
  absent: [CI012]

- name: a file of a fork's artifact written to GITHUB_ENV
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
            - run: echo "PR=$(cat number.txt)" >> "$GITHUB_ENV"
  expect: ["CI012 high"]

- name: a body that is filtered first
  files:
    .github/workflows/ci.yml: |
      on: issues
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - run: echo "SLUG=$(echo "$BODY" | tr -cd a-z)" >> "$GITHUB_ENV"
              env:
                BODY: ${{ github.event.issue.body }}
  expect: []
  absent: [CI012]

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
