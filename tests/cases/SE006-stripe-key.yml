- name: sandbox-keys-in-a-manual
  files:
    docs/config.md: |
      stripe-secret-key: "sk_test_<<alnum:32>>"
      stripe-webhook-key: "whsec_<<alnum:32>>"
  expect: [SE006 low, SE010 info]

- name: real-key-in-a-test-and-in-a-template
  files:
    tests/test_pay.py: |
      KEY = "<<secret:stripe>>"
    .env.example: |
      SMTP_PASSWORD=<<secret:password>>
  expect: [SE006 medium sk_live_, SE011 medium]

- name: ignored-dotenv-is-no-leak
  files:
    .gitignore: .env
    .env: |
      STRIPE_SECRET_KEY=<<secret:stripe>>
  expect: []
  absent: [SE006]

- name: fix-empties-a-dotenv-value
  files:
    .env: |
      STRIPE_SECRET_KEY="<<secret:stripe>>" # live
  tracked: [.env]
  expect: [SE006 high]
  fixed:
    .env: |
      STRIPE_SECRET_KEY="" # live
