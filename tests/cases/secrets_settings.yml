- name: password-holding-an-ordinary-word
  files:
    config/production.yml: |
      smtp:
        password: "Contest#Winter2024!"
  flag:
  - config/production.yml:2

- name: powershell-secure-string
  files:
    scripts/a.ps1: |
      $p = ConvertTo-SecureString "<<secret:password>>" -AsPlainText -Force
  flag:
  - scripts/a.ps1:1

- name: basic-auth-pair
  files:
    app/c.py: |
      r = requests.get(url, auth=("svc", "<<secret:password>>"))
  flag:
  - app/c.py:1

- name: property-list
  files:
    App/Info.plist: |
      <key>API_SECRET</key>
      <string><<alnum:32>></string>
  flag:
  - App/Info.plist:1|App/Info.plist:2

- name: jdbc-connection
  files:
    src/A.java: |
      DriverManager.getConnection("jdbc:postgresql://db.example.com/a", "app", "<<secret:password>>");
  flag:
  - src/A.java:1

- name: terraform-default
  files:
    main.tf: |
      variable "db_password" {
        default = "<<secret:password>>"
      }
  flag:
  - main.tf:1|main.tf:2

- name: password-in-a-deployment-guide
  files:
    docs/deploy.md: |2
          export DB_PASSWORD=<<secret:password>>
  flag:
  - docs/deploy.md:1

- name: sealed-secret
  files:
    k8s/s.yaml: |
      kind: SealedSecret
      spec:
        encryptedData:
          password: AgB<<alnum:300>>
  expect: []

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
