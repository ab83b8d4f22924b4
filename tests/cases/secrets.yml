- name: named-values-in-many-syntaxes
  files:
    src/settings.py: |
      DB_PASSWORD: str = "<<secret:password>>"
      SECRET_KEY = os.environ.get("SECRET_KEY", "<<alnum:50>>")
      connect(host="db", passwd='<<secret:password>>')
    src/client.js: |
      const key = process.env.BILLING_API_KEY || "<<hex:32>>";
      headers["X-Auth-Token"] =
        '<<alnum:32>>';
    src/Main.java: |
      source.setPassword("<<secret:password>>");
    main.go: |
      apiToken := "<<alnum:40>>"
    pom.xml: |
      <password><<secret:password>></password>
      <add key="ApiKey" value="<<alnum:32>>" />
    app.properties: |
      spring.datasource.password=<<secret:password>>
    Dockerfile: |
      ENV DB_PASS <<secret:password>>
    k8s/app.yml: |
      - name: DB_PASSWORD
        value: <<secret:password>>
    min.json: '{"a":1,"smtpPassword":"<<secret:password>>","b":2}'
    main.tf: |
      master_password = "<<secret:password>>"
    CLAUDE.md: |
      The staging database password is `<<secret:password>>`.
  flag:
    ["src/settings.py:1", "src/settings.py:2", "src/settings.py:3", "src/client.js:1",
     "src/client.js:3", "src/Main.java:1", "main.go:1", "pom.xml:1", "pom.xml:2",
     "app.properties:1", "Dockerfile:1", "k8s/app.yml:2", "min.json:1", "main.tf:1", "CLAUDE.md:1"]

- name: passwords-on-command-lines
  files:
    docs/runbook.txt: |
      curl -sS -u deploy:<<secret:password>> https://ci.example.com/job
      mysql -h db.example.com -u orders -p<<secret:password>> orders
      sshpass -p '<<secret:password>>' ssh deploy@host
      helm registry login --password <<secret:password>>
      export PGPASSWORD="${PGPASSWORD:-<<secret:password>>}"
      CREATE ROLE orders LOGIN PASSWORD '<<secret:password>>';
      redis://:<<secret:password>>@cache.example.com:6379
  flag:
    ["docs/runbook.txt:1", "docs/runbook.txt:2", "docs/runbook.txt:3", "docs/runbook.txt:4",
     "docs/runbook.txt:5", "docs/runbook.txt:6", "docs/runbook.txt:7"]

- name: password-that-a-person-chose
  files:
    config/app.yml: |
      password: "Harbour-Lantern91!"
  expect: [SE012 medium Harbour]

- name: one-finding-for-a-provider-key-under-a-telling-name
  files:
    .env: |
      ANTHROPIC_API_KEY=<<secret:anthropic>>
      REPO=https://x-access-token:<<secret:github>>@github.com/acme/app.git
  expect: [SE001 critical sk-ant-, SE003 critical ghp_]

- name: real-key-in-a-test-and-in-a-template
  files:
    tests/test_pay.py: |
      KEY = "<<secret:stripe>>"
    .env.example: |
      SMTP_PASSWORD=<<secret:password>>
  expect: [SE006 medium sk_live_, SE011 medium]

- name: values-that-tests-make-up
  files:
    tests/login.test.ts: |
      const password = "Harbour-Lantern91!";
    testdata/server.key: <<secret:private-key>>
  expect: [SE012 info, SE005 info -----BEGIN]

- name: signing-secret-of-a-test-run
  files:
    ci/env.yml: |
      NODE_ENV: test
      SECRET_KEY: <<hex:64>>
  expect: [SE010 low]

- name: ignored-dotenv-is-no-leak
  files:
    .gitignore: .env
    .env: |
      STRIPE_SECRET_KEY=<<secret:stripe>>
  expect: []
  absent: [SE006]

- name: words-labels-and-references
  files:
    src/form.ts: |
      const labels = { password: "Password (8+ characters)", token: "authentication_token_v2" };
      const secret = getSecretValue2024Async(name);
      const apiKey = "getAccessTokenSilentlyFromCache";
      const PASSWORD = "auth.login.password2";
      const url = `postgres://orders:${password}@db.example.com/orders`;
      const nextPageToken = "<<alnum:32>>";
      const key = "sk-xyz123def456ghi789";
      const renderPass = "Shadow2DMap";
      const compass = "<<alnum:32>>";
      const widget = "task-management-dashboard-widget";
      // XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX ghp_XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
      // TODO: fix the keyboard focus
    config/app.yml: |
      password: !vault_ref orders/db2
      db_password: "{{ vault_db_password2 }}"
      api_key: op://Engineering/Orders2/credential
      token: ENC[AES256_GCM,data:<<alnum:32>>,type:str]
      admin_password: $2b$12$<<alnum:53>>
      public_key: <<alnum:44>>
      publishable_api_key: pk_live_<<alnum:32>>
      existingSecret: orders-db-01-credentials
      aws_secret_access_key: wJalrXUtnFEMI/K7MDENG/bPxRfiCYEXAMPLEKEY
      database: sqlite:///orders.db
      local: postgresql://postgres:postgres@localhost:5432/orders
      sentry: https://<<hex:32>>@o1.ingest.sentry.io/2
      image: registry.example.com:5000/orders@sha256:<<hex:64>>
      encoded_password: cGFzc3dvcmQxMjM=
    package-lock.json: '{"js-token": "sha512-<<base64:86>>=="}'
  expect: []
  absent: [SE013]

- name: keys-that-a-page-hands-to-every-visitor
  files:
    src/config.js: |
      const firebase = { apiKey: "<<secret:google>>", authDomain: "orders.firebaseapp.com" };
    docusaurus.config.js: |
      algolia: { appId: "R2IYF7ETH7", apiKey: "<<hex:32>>", indexName: "orders" }
  expect: [SE007 low AIza]

- name: private-key-in-a-string-but-not-an-abridged-one
  files:
    src/key.js: |
      const key = "<<secret:private-key-json>>";
    docs/keys.md: |
      -----BEGIN RSA PRIVATE KEY-----
      MIIEowIBAAKCAQEA...
      -----END RSA PRIVATE KEY-----
  expect: [SE005 critical -----BEGIN PRIVATE KEY-----]

- name: stores-that-name-nothing
  files:
    .pgpass: |
      db.example.com:5432:orders:orders:<<secret:password>>
    config/master.key: <<hex:32>>
  expect: [AU010 high, AU010 high]

- name: key-file-outside-the-repository
  files:
    .env: |
      GOOGLE_APPLICATION_CREDENTIALS=/run/secrets/google.json
  expect: [AU002 low /run/secrets/google.json]

- name: jwt-signed-over-several-lines
  files:
    src/session.js: |
      const token = jwt.sign(
        { id: user.id, roles: ["reader", "writer"] },
        'shhhhh',
        { expiresIn: "1h" },
      );
      jwt.sign(claims, key, { algorithm: "RS256" });
  expect: [AU009 medium shhhhh]

- name: fix-empties-a-dotenv-value
  files:
    .env: |
      STRIPE_SECRET_KEY="<<secret:stripe>>" # live
  tracked: [.env]
  expect: [SE006 high]
  fixed:
    .env: |
      STRIPE_SECRET_KEY="" # live

- name: fix-removes-a-saved-permission
  files:
    .claude/settings.json: |
      { "permissions": { "allow": ["Bash(git status)", "Bash(GH_TOKEN=<<secret:github>> gh release list)"] } }
  tracked: [.claude/settings.json]
  expect: [SE003 critical]
  fixed:
    .claude/settings.json: |
      { "permissions": { "allow": ["Bash(git status)"] } }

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

- name: fix-in-javascript
  files:
    mail.js: |
      const smtpPassword = '<<secret:password>>';
  tracked: [mail.js]
  expect: [SE012 medium]
  fixed:
    mail.js: |
      const smtpPassword = process.env.SMTP_PASSWORD;

- name: fix-in-python
  files:
    ask.py: |
      import os
      client = OpenAI(api_key="<<secret:openai>>")
  tracked: [ask.py]
  expect: [SE002 critical]
  fixed:
    ask.py: |
      import os
      client = OpenAI(api_key=os.environ["OPENAI_API_KEY"])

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
