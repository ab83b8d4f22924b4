- name: key-file-outside-the-repository
  files:
    .env: |
      GOOGLE_APPLICATION_CREDENTIALS=/run/secrets/google.json
  expect: [AU002 low /run/secrets/google.json]
