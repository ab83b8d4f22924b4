- name: a project template and a test's workflow are not yet in force
  files:
    "{{name}}/.devcontainer/devcontainer.json": '{ {% if editor %} }'
    testdata/.github/workflows/a.yml: |
      on: issues
      jobs: {a: {steps: [{run: "echo ${{ github.event.issue.title }}"}]}}
  expect: [CF001 low]
