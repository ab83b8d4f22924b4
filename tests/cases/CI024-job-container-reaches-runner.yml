- name: container-mounts-the-runner
  files:
    .github/workflows/w.yml: |
      name: W
      on: pull_request
      permissions: {contents: read}
      jobs:
        j:
          runs-on: ubuntu-24.04
          timeout-minutes: 10
          container:
            image: example/build@sha256:0db3de82a739e43a2b560d166d037c3c0061601bb194866eb79b2c87045d00f2
            options: --privileged -v /:/host
          steps:
            - run: make
  flag:
  - .github/workflows/w.yml:10
