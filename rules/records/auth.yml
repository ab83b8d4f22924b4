scope: auth-credentials
rules:
  - id: AU001
    name: service-account-key
    title: A Google service-account key is in the repository
    severity: critical
    leak: true
    why: >-
      The key has all of the account's roles, needs no second factor, and by default never expires.
    abuse: The key reads the project's buckets and databases from anywhere.
    fix: >-
      Delete the key in IAM, and use an attached service account or Workload Identity Federation.
    references: []
    risky:
      keys/ci.json: |
        { "type": "service_account", "private_key": "<<secret:private-key-json>>" }
    safe:
      keys/ci.json: |
        { "type": "external_account", "credential_source": { "file": "/var/run/token" } }

  - id: AU002
    name: google-key-file-setting
    title: GOOGLE_APPLICATION_CREDENTIALS names a key file
    severity: high
    leak: true
    why: >-
      A key file is a lasting credential on disk. It is worst when that file is in the repository
      and not ignored.
    abuse: The setting tells an intruder, or an agent, which file to copy.
    fix: >-
      Use `gcloud auth application-default login` on a workstation, and an attached service account
      elsewhere.
    references: []
    risky:
      .env: |
        GOOGLE_APPLICATION_CREDENTIALS=./keys/ci.json
      keys/ci.json: |
        { "type": "service_account", "private_key": "<<secret:private-key-json>>" }
    safe:
      .env: |
        GOOGLE_CLOUD_PROJECT=orders

  - id: AU003
    name: oauth-client-secret
    title: An OAuth client secret is written in a file
    severity: high
    leak: true
    why: >-
      With the secret, anyone can act as your application towards the identity provider. The secret
      of an installed application cannot be kept.
    abuse: >-
      The secret and a client-credentials grant yield a token with the application's own roles.
    fix: Reset the secret with the provider, and read its successor from the environment.
    references: []
    risky:
      config/login.yml: |
        client_secret: <<alnum:40>>
    safe:
      config/login.yml: |
        client_secret: ${OAUTH_CLIENT_SECRET}

  - id: AU004
    name: broad-google-scope
    title: An application asks for a Google scope with full access
    severity: low
    why: >-
      A token with the scope can read and delete all of a user's data in that product, whatever the
      application needs.
    abuse: An instruction in an email makes an agent with the token empty the mailbox.
    fix: Ask for a narrower scope, such as `drive.file` or `gmail.readonly`.
    references: []
    risky:
      src/drive.py: |
        SCOPES = ["https://www.googleapis.com/auth/drive"]
    safe:
      src/drive.py: |
        SCOPES = ["https://www.googleapis.com/auth/drive.readonly"]

  - id: AU005
    name: google-key-in-workflow
    title: A workflow signs in to Google Cloud with a stored key
    severity: low
    why: >-
      A service-account key is a long-lived credential. Every later step of the job can read it, and
      it works from anywhere.
    abuse: A compromised action copies the key and uses it months later.
    fix: >-
      Set up Workload Identity Federation, and replace the key with `workload_identity_provider`.
    references:
      - https://github.com/google-github-actions/auth
    risky:
      .github/workflows/report.yml: |
        on: workflow_dispatch
        permissions:
          id-token: write
        jobs:
          report:
            runs-on: ubuntu-latest
            steps:
              - uses: google-github-actions/auth@0123456789abcdef0123456789abcdef01234567
                with:
                  credentials_json: ${{ secrets.GOOGLE_CREDENTIALS }}
    safe:
      .github/workflows/report.yml: |
        on: workflow_dispatch
        permissions:
          id-token: write
        jobs:
          report:
            runs-on: ubuntu-latest
            steps:
              - uses: google-github-actions/auth@0123456789abcdef0123456789abcdef01234567
                with:
                  workload_identity_provider: ${{ vars.GOOGLE_PROVIDER }}

  - id: AU006
    name: gcloud-key-file-login
    title: A script signs in to gcloud with a key file
    severity: medium
    why: >-
      The key is a long-lived credential that has to be stored and handed around, and it stays in
      gcloud's configuration after the script ends.
    abuse: An agent on the same machine runs `gcloud` as the service account.
    fix: >-
      Use Workload Identity Federation in CI, and `--impersonate-service-account` on a workstation.
    references:
      - https://github.com/google-github-actions/auth
    risky:
      scripts/login.sh: |
        gcloud auth activate-service-account --key-file=key.json
    safe:
      scripts/login.sh: |
        # Not gcloud auth activate-service-account: that needs a key.
        gcloud auth login

  - id: AU007
    name: inline-firebase-admin-key
    title: A Firebase admin key is written in code
    severity: critical
    leak: true
    why: The Admin SDK bypasses security rules, and its key can mint a token for any user.
    abuse: The key reads and rewrites the whole database.
    fix: Delete the key in IAM, and initialise the SDK with application default credentials.
    references: []
    risky:
      src/admin.js: |
        initializeApp({
          credential: cert({ projectId: "orders", privateKey: "<<secret:private-key-json>>" }),
        });
    safe:
      src/admin.js: |
        initializeApp({ credential: applicationDefault() });

  - id: AU008
    name: key-in-query-string
    title: A URL carries a key in its query string
    severity: medium
    leak: true
    why: Besides this file, the key ends up in proxy logs, server logs and browser history.
    abuse: Someone who may only read logs takes the key from them.
    fix: >-
      Rotate the key, read it from the environment, and send it in a header if the service allows.
    references: []
    risky:
      src/rates.js: |
        fetch("https://api.example.com/rates?api_key=<<alnum:32>>");
    safe:
      src/rates.js: |
        fetch("https://api.example.com/rates?sort_key=currency");

  - id: AU009
    name: jwt-signed-with-literal
    title: Web tokens are signed with a literal key
    severity: medium
    leak: true
    why: Whoever reads the code can sign a token that the application accepts.
    abuse: The attacker signs a token that names an administrator.
    fix: Generate a long random key, and read it from the environment.
    references: []
    risky:
      src/session.js: |
        const token = jwt.sign({ id: user.id }, "keyboard cat");
    safe:
      src/session.js: |
        const token = jwt.sign({ id: user.id }, process.env.JWT_SECRET);
        const copy = Object.assign(token, "suffix");

  - id: AU010
    name: credential-file-shared
    title: A tool's credential file is not ignored by git
    severity: high
    leak: true
    why: >-
      Files such as `.netrc`, `.pgpass` and `credentials.json` exist to hold logins. This one holds
      a real one, and is committed or will be by the next `git add`.
    abuse: A clone of the repository comes signed in.
    fix: Rotate the login, add the file to `.gitignore`, and remove it with `git rm --cached`.
    references: []
    risky:
      .netrc: |
        machine git.example.com login deploy password <<secret:password>>
    safe:
      README.md: |
        Download `credentials.json` from the console, and keep it outside the repository.

  - id: AU011
    name: auth-todo
    title: A comment says that an access check is missing
    severity: info
    why: The code runs without the check until someone acts on the note.
    abuse: A search for such notes lists the unprotected routes.
    fix: Add the check, then delete the note.
    references: []
    risky:
      src/routes.js: |
        // TODO: add authentication to this route
    safe:
      src/routes.js: |
        // TODO: count the tokens in each author's message
