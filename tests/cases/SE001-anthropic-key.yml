- name: a comment does not make a provider's key public
  files:
    app.py: |
      key = "<<secret:anthropic>>"  # nosec
  flag: ["app.py:1"]

- name: one-finding-for-a-provider-key-under-a-telling-name
  files:
    .env: |
      ANTHROPIC_API_KEY=<<secret:anthropic>>
      REPO=https://x-access-token:<<secret:github>>@github.com/acme/app.git
  expect: [SE001 critical sk-ant-, SE003 critical ghp_]

- name: fix-in-single-quoted-shell
  files:
    run.sh: |
      set -e
      summarise --key '<<secret:anthropic>>'
  tracked: [run.sh]
  expect: [SE001 critical]
  fixed:
    run.sh: |
      set -e
      summarise --key "${ANTHROPIC_API_KEY}"
