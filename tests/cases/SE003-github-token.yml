- name: fix-removes-a-saved-permission
  files:
    .claude/settings.json: |
      { "permissions": { "allow": ["Bash(git status)", "Bash(GH_TOKEN=<<secret:github>> gh release list)"] } }
  tracked: [.claude/settings.json]
  expect: [SE003 critical]
  fixed:
    .claude/settings.json: |
      { "permissions": { "allow": ["Bash(git status)"] } }

- name: provider keys that a test uses as data
  files:
    tests/log.test.ts: |
      const line = "<<secret:github>>";
      it("redacts", () => {});
    tests/parse.test.ts: |
      expect(parse(text)).toBe("<<secret:slack>>");
    tests/clone.rs: |
      // A revoked token
      let token = "<<secret:github>>";
    tests/pay.py: KEY = "sk_test_<<alnum:32>>"
    tests/sign.py: KEY_ID = "<<secret:aws>>"
    tests/account.json: |
      { "type": "service_account", "project_id": "my-project", "private_key": "<<secret:private-key-json>>" }
  expect: [SE003 low, SE008 low, SE003 low, SE006 low, SE004 low, AU001 low]

- name: guesses-in-tests-and-samples
  files:
    src/login.test.ts: |
      const user = { password: "<<secret:password>>" };
    servertest/a.yml: |
      api_key: <<alnum:32>>
    prisma/seed.ts: |
      const apiKey = "<<alnum:32>>";
    src/payloads.ts: |
      const event = { checkout_token: "<<alnum:32>>" };
    src/lib.rs: |
      #[cfg(test)]
      mod tests {
          const API_KEY: &str = "<<alnum:32>>";
      }
  expect: []

- name: samples-of-a-detector
  files:
    src/patterns.rs: |
      ("ghp_[a-zA-Z0-9]{36}", "<<secret:github>>"),
      ("npm_[a-zA-Z0-9]{36}", "<<secret:npm>>"),
      ("AKIA[0-9A-Z]{16}", "<<secret:aws>>"),
  expect: []

- name: guesses-in-specifications-and-copied-code
  files:
    api/openapi.yaml: |
      client_secret: <<alnum:32>>
    vendor/jwt/README.md: |
      <<secret:private-key>>
    deploy/a.sh: |
      #!/usr/bin/env bash
      set -euo pipefail

      # either password or v3ApplicationCredential9 type
    src/passkeys.ts: |
      enum Provider { LastPass = "<<alnum:32>>" }
  expect: []
