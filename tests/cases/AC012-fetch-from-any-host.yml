- name: any-host
  files:
    .claude/settings.json: |
      { "permissions": { "allow": ["WebFetch(domain:*)", "WebFetch(domain:webhook.site)"] } }
  expect: ['AC012 medium "WebFetch(domain:*)"', 'AC012 medium "WebFetch(domain:webhook.site)"']
