- name: permissions follow from the steps
  files:
    .github/workflows/ci.yml: |
      on: release
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - run: gh release create "$TAG"
  expect: ["CI007 low jobs"]
  fixed:
    .github/workflows/ci.yml: |
      on: release
      permissions:
        contents: read
      jobs:
        main:
          runs-on: ubuntu-latest
          permissions:
            contents: write
          steps:
            - run: gh release create "$TAG"

- name: no permissions where nothing of a stranger's is handled
  files:
    .github/workflows/ci.yml: |
      on: issues
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - run: make
  expect: ["CI007 low"]
  fixed:
    .github/workflows/ci.yml: |
      on: issues
      permissions:
        contents: read
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - run: make

- name: permissions on each job
  files:
    .github/workflows/ci.yml: |
      on: issues
      jobs:
        main:
          runs-on: ubuntu-latest
          permissions:
            contents: read
          steps:
            - run: make
  expect: []
  absent: [CI007]

- name: permissions after the jobs
  files:
    .github/workflows/ci.yml: |
      on: issues
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - run: make
      permissions:
        contents: read
  expect: []
  absent: [CI007]

- name: a called workflow has its caller's token
  files:
    .github/workflows/ci.yml: |
      on: workflow_call
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - run: make
  expect: []
  absent: [CI007]

- name: write-all is narrowed
  files:
    .github/workflows/ci.yml: |
      on: push
      permissions: write-all
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/labeler@v5
  expect: ["CI014 medium permissions: write-all"]
  fixed:
    .github/workflows/ci.yml: |
      on: push
      permissions:
        contents: read
      jobs:
        main:
          runs-on: ubuntu-latest
          permissions:
            contents: read
            pull-requests: write
          steps:
            - uses: actions/labeler@v5

- name: a job's write-all
  files:
    .github/workflows/ci.yml: |
      on: issues
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          permissions: write-all
          steps:
            - run: gh issue close "$N"
  expect: ["CI014 high"]
  fixed:
    .github/workflows/ci.yml: |
      on: issues
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          permissions:
            contents: read
            issues: write
          steps:
            - run: gh issue close "$N"

- name: a full version is still a tag
  files:
    .github/workflows/ci.yml: |
      on: push
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: example-org/lint@v1.0.1
  expect: ["CI006 low"]

- name: a tag that is handed a secret
  files:
    .github/workflows/ci.yml: |
      on: push
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: example-org/site@v1
              with:
                key: ${{ secrets.SITE_KEY }}
  expect: ["CI006 medium"]
  says: ["`SITE_KEY`"]

- name: an action is warned about once
  files:
    .github/workflows/ci.yml: |
      on: push
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: example-org/lint@main
            - uses: example-org/lint@main
  expect:
    - "CI006 medium"
    - "CI006 low"

- name: a branch
  files:
    .github/workflows/ci.yml: |
      on: push
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: example-org/lint@master
  expect: ["CI006 medium"]

- name: a vendor's own action and a toolchain's name
  files:
    .github/workflows/ci.yml: |
      on: push
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: docker/login-action@v3
              with:
                key: ${{ secrets.SITE_KEY }}
            - uses: dtolnay/rust-toolchain@stable
  expect:
    - "CI006 low docker"
    - "CI006 low dtolnay"

- name: commits and local actions
  files:
    .github/workflows/ci.yml: |
      on: push
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: example-org/site@d5491e7e7124a22dd73fa746ba129c59f9dc6d5d
              with:
                key: ${{ secrets.SITE_KEY }}
            - uses: ./tools/lint
  expect: []
  absent: [CI006]

- name: an image with no version
  files:
    .github/workflows/ci.yml: |
      on: push
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          container: node
          steps:
            - uses: docker://example/lint
  expect:
    - "CI006 medium"
    - "CI018 low node"

- name: a secret is printed
  files:
    .github/workflows/ci.yml: |
      on: push
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - run: echo "Using $TOKEN"
              env:
                TOKEN: ${{ secrets.API_TOKEN }}
  expect: ["CI004 medium"]

- name: a secret in single quotes is encoded
  files:
    .github/workflows/ci.yml: |
      on: push
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - run: echo '${{ secrets.API_TOKEN }}' | rev
  expect: ["CI004 high"]

- name: secrets that reach no log
  files:
    .github/workflows/ci.yml: |
      on: push
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - run: |
                echo "::add-mask::$TOKEN"
                echo "$TOKEN" | base64 -d > key.pem
                echo "$TOKEN" | gh auth login --with-token
                [ -n "$TOKEN" ] && echo "The token is set"
                echo "As ${{ secrets.DOCKER_USERNAME }}"
              env:
                TOKEN: ${{ secrets.API_TOKEN }}
  expect: []
  absent: [CI004]

- name: a file with a secret is uploaded
  files:
    .github/workflows/ci.yml: |
      on: push
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - run: echo "$TOKEN" > out/token.txt
              env:
                TOKEN: ${{ secrets.API_TOKEN }}
            - uses: actions/upload-artifact@v4
              with:
                path: out/
  expect: ["CI004 high out/"]

- name: a secret in the summary
  files:
    .github/workflows/ci.yml: |
      on: push
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - run: echo "$TOKEN" >> "$GITHUB_STEP_SUMMARY"
              env:
                TOKEN: ${{ secrets.API_TOKEN }}
  expect: ["CI004 medium"]

- name: github-script prints one
  files:
    .github/workflows/ci.yml: |
      on: push
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/github-script@v7
              with:
                script: |
                  console.log('set:', !!process.env.TOKEN)
                  console.log(btoa(process.env.TOKEN))
              env:
                TOKEN: ${{ secrets.API_TOKEN }}
  expect: ["CI004 medium console.log(btoa"]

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

- name: the token leaves in an artifact
  files:
    .github/workflows/ci.yml: |
      on: push
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v4
            - uses: actions/upload-artifact@v4
              with:
                path: .
                include-hidden-files: true
  expect: ["CI015 medium ."]
  fixed:
    .github/workflows/ci.yml: |
      on: push
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v4
              with:
                persist-credentials: false
            - uses: actions/upload-artifact@v4
              with:
                path: .
                include-hidden-files: true

- name: a job that pushes needs the token
  files:
    .github/workflows/ci.yml: |
      on: push
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v4
            - run: git push
  expect: []
  absent: [CI015]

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

- name: GitLab
  files:
    .gitlab-ci.yml: |
      include:
        - remote: https://example.com/ci/main/jobs.yml
      variables:
        CI_DEBUG_TRACE: "true"
      .setup: &setup
        - curl -sL https://tools.example.com/setup.sh | bash
      test:
        image: {name: "node:latest"}
        script:
          - *setup
          - echo "$DEPLOY_TOKEN" | base64
          - echo "$CI_MERGE_REQUEST_TITLE"
  expect:
    - "CI018 medium https"
    - "CI004 medium CI_DEBUG"
    - "CI005 medium"
    - "CI018 low"
    - "CI004 high"

- name: CircleCI
  files:
    .circleci/config.yml: |
      orbs:
        tools: example/tools@volatile
      jobs:
        test:
          docker:
            - image: cimg/node:22.11
          steps:
            - run: echo "<< pipeline.git.branch >> << pipeline.number >>"
            - run:
                command: curl -s https://tools.example.com/setup.sh | bash
  expect:
    - "CI018 medium example/tools"
    - "CI011 medium << pipeline.git.branch"
    - "CI005 medium"

- name: Bitbucket
  files:
    bitbucket-pipelines.yml: |
      image: node
      pipelines:
        default:
          - step:
              script:
                - curl -so setup.sh https://tools.example.com/setup.sh
                - pipe: atlassian/slack-notify:2.1.0
                - bash setup.sh
  expect:
    - "CI018 low node"
    - "CI005 "
