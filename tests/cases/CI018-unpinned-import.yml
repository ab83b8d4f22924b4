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
