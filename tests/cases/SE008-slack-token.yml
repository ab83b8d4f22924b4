- name: the-hint-in-a-form-field
  files:
    src/Form.tsx: |
      const field = <Input placeholder="<<secret:slack>>" />;
  expect: [SE008 low]

- name: fix-in-a-workflow
  files:
    .github/workflows/notify.yml: |
      permissions: {}
      env:
        SLACK: <<secret:slack>>
  tracked: [.github/workflows/notify.yml]
  expect: [SE008 high]
  fixed:
    .github/workflows/notify.yml: |
      permissions: {}
      env:
        SLACK: ${{ secrets.SLACK_BOT_TOKEN }}

- name: a job or a service that is called example
  files:
    config/sites.yml: |
      example:
        slack: <<secret:slack>>
    api/cluster.yml: |
      properties:
        name:
          example: orders
        uri:
          default: postgres://owner:<<secret:password>>@db.acme.io/main
  expect: [SE008 high, SE009 high]
