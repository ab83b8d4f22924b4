# Each kind of evidence that a credential opens nothing, beside its twin that still leaks.

- name: keys pasted into a README among examples
  files:
    README.md: |
      ```env
      BASE_URL=https://stats.example.com
      MAIL_KEY=your-mail-key
      GOOGLE_CLIENT_SECRET=GOCSPX-<<alnum:28>>
      ```
      For example:
      ```env
      FROM=mail@example.com
      STRIPE_SECRET_KEY=<<secret:stripe>>
      ```
      Example response:
      ```json
      {"key": "<<secret:anthropic>>"}
      ```
  expect: [AU003 high, SE006 high, SE001 critical]

- name: an example response
  files:
    .claude/skills/db/SKILL.md: |
      Example response:

      ```json
      {"uri": "postgresql://owner:<<secret:password>>@db.acme.io/main"}
      ```
  expect: [SE009 low]

- name: examples in a schema
  files:
    api/cluster.yml: |
      properties:
        uri:
          type: string
          example: postgres://owner:<<secret:password>>@db.acme.io/main
        key:
          example: "<<secret:private-key-json>>"
    specification/responses/user.yml: |
      password: <<secret:password>>
  expect: [SE009 low, SE005 low, SE012 info]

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

- name: values that sample code makes up
  files:
    examples/shop/.env: SESSION_SECRET=<<hex:64>>
    examples/shop/app.js: |
      jwt.sign(claims, "keyboard cat");
      const apiToken = "<<alnum:32>>";
    docs_src/login.py: SECRET_KEY = "<<hex:64>>"
    api/login.http: "Authorization: Bearer <<hex:32>>"
    .env.example: APP_KEY=base64:<<alnum:43>>=
  expect: [SE010 low, AU009 low, SE015 low, SE010 info, SE015 low, SE010 low]

- name: what sample code cannot make up
  files:
    examples/shop/.env: MAIL_API_KEY=<<alnum:32>>
    examples/shop/app.js: |
      const client = new OpenAI({ apiKey: "<<secret:openai>>" });
      connect("postgres://shop:Harbour91Lantern@db.acme.io/shop");
    .env: APP_KEY=base64:<<alnum:43>>=
  expect: [SE011 medium, SE002 critical, SE009 high, SE010 high]

- name: a README lowers nothing
  files:
    README.md: "# Login samples"
    web/resources/app.key: <<secret:private-key>>
    web/resources/app.yml: "jwt_secret: <<hex:64>>"
  expect: [SE005 critical, SE010 high]

- name: live code whose names only sound like samples
  files:
    src/hydrate.ts: const apiKey = "<<alnum:32>>";
    src/generated/client.ts: const apiKey = "<<alnum:32>>";
    scripts/populate.py: API_KEY = "<<alnum:32>>"
    src/external/billing/client.py: API_KEY = "<<alnum:32>>"
    src/chat.ts: 'connect({ token: "<<alnum:32>>" });'
  expect: [SE015 medium, SE015 medium, SE015 medium, SE015 medium, SE015 medium]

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

- name: provider keys that a test signs in with
  files:
    tests/chat.py: |
      client = OpenAI(api_key="<<secret:openai>>")
      assert client.models.list()
    tests/upload.py: |
      KEY_ID = "<<secret:aws>>"
      SECRET = "<<alnum:40>>"
    tests/account.json: |
      { "type": "service_account", "project_id": "orders-41", "private_key": "<<secret:private-key-json>>" }
  expect: [SE002 medium, SE004 medium, AU001 medium]

- name: test cases that a source file lists, and the code after them
  files:
    player.py: |
      class Player:
          _TESTS = [{
              "url": "https://video.acme.io/1?token=<<hex:32>>",
          }, {

              "url": "https://video.acme.io/2?token=<<hex:32>>",
          }]
          API_KEY = "<<alnum:32>>"
      CONTESTS = [{"api_key": "<<alnum:32>>"}]
  expect: [AU008 info, AU008 info, SE015 medium, SE015 medium]

- name: a value is reported once in a file, unless its first place excused it
  files:
    app.py: |
      PASSWORD = "Harbour91Lantern"  # a dummy key
      MAIL_PASSWORD = "Harbour91Lantern"
      CHAT_PASSWORD = "Harbour91Lantern"
  expect: [SE012 low, SE012 medium, SE012 info]

- name: an agent's report copies a key, and a README makes one up
  files:
    docs/MAIL_SETUP_COMPLETE.md: MAIL_API_KEY=<<alnum:32>>
    README.md: MAIL_API_KEY=<<alnum:32>>
  expect: [SE015 medium, SE015 info]

- name: defaults for local development
  files:
    docker-compose.yml: |
      POSTGRES_PASSWORD: Harbour91Lantern
    .env.example: DATABASE_URL=postgres://shop:<<secret:password>>@localhost/shop
    config/secrets.yml: |
      development:
        secret_key_base: <<hex:64>>
    contrib/local-environment/proxy.cfg: client_secret="<<alnum:32>>"
    routes.txt.in: |
      curl http://127.0.0.1:9180/routes \
        -H 'X-API-KEY: <<hex:32>>'
  expect: [SE012 low, SE009 low, SE010 low, AU003 low, SE015 low]
  says: [default for local development]

- name: values that only look like local defaults
  files:
    docker-compose.yml: |
      POSTGRES_PASSWORD: <<secret:password>>
      SMTP_PASSWORD: Harbour91Lantern
    compose.yml: |
      DB_HOST: db.acme.io
      DB_PASSWORD: Harbour91Lantern
    docker-compose.prod.yml: |
      POSTGRES_PASSWORD: Harbour91Lantern
    .env.local: JWT_SECRET=<<hex:64>>
    config/secrets.yml: |
      development:
        port: 3000
      production:
        secret_key_base: <<hex:64>>
  expect: [SE012 medium, SE012 medium, SE012 medium, SE012 medium, SE010 high, SE010 high]

- name: values in help texts and explanations
  files:
    providers/acme.toml: |
      Example = '''
      ACME_API_KEY=<<hex:32>> renew
      '''
    client.py: |
      def connect():
          """Call it with api_key="<<alnum:32>>"."""
    README.md: twist://password:login/#team:channel1/channel2
  expect: [SE015 info, SE015 info]

- name: a long string that is used
  files:
    db.py: |
      connect(
          """Server=db;Password=<<secret:password>>;"""
      )
  expect: [SE012 medium]

- name: halves and keys that are meant to be seen
  files:
    storage.yml: |
      access_key: <<alnum:24>>
      secret_key: ${STORAGE_SECRET}
    .env: |
      VITE_MAP_KEY=<<alnum:32>>
      ENCRYPT_KEY=MIGfMA0G<<alnum:200>>
    rows.sql: https://files.acme.io/o/a.png?alt=media&token=<<hex:32>>
    errors.yml: "dsn: https://<<hex:32>>:<<hex:32>>@o1.ingest.sentry.io/2"
  expect: [SE015 low, SE011 low]
  absent: [SE010, AU008, SE009]

- name: an access key that is the whole credential
  files:
    photos.yml: "access_key: <<alnum:32>>"
  expect: [SE015 medium]

- name: a weak password for a real server
  files:
    docs/setup.md: postgresql://postgres:Admin2024@ep-quiet-lake-<<lower:8>>.aws.neon.tech/postgres
    tests/db.py: URL = "mongodb+srv://shop:Harbour123@cluster0.<<lower:5>>.mongodb.net"
    app.yml: |
      host: orders.c<<lower:11>>.eu-west-1.rds.amazonaws.com
      password: Harbour123
    config.php: $password = "<<digits:7>>lane.sw";
  expect: [SE009 medium, SE009 medium, SE012 medium, SE012 medium]

- name: a stand-in for a real server, and a weak password for a made-up one
  files:
    setup.txt: |
      postgresql://postgres:[YOUR-PASSWORD]@ep-quiet-lake-<<lower:8>>.aws.neon.tech/postgres
      postgresql://postgres:password1@ep-quiet-lake-<<lower:8>>.aws.neon.tech/postgres
      postgresql://postgres:Admin2024@ep-quiet-lake-xxxxxxxx.aws.neon.tech/postgres
      mysql://root:Admin2024@203.0.113.7/shop
      mysql://root:Admin2024@192.168.4.7/shop
  expect: []
  absent: [SE009]

- name: change me, spelt with digits
  files:
    .env: APP_SECRET=ch4ng3m3s00n0rl4t3r
  expect: []

- name: a licence lowers nothing
  files:
    LICENSE: MIT
    CONTRIBUTING.md: Send a patch.
    drive/auth.js: const clientSecret = "<<alnum:32>>";
  tracked: [drive/auth.js]
  expect: [AU003 high]
  fixed:
    drive/auth.js: const clientSecret = process.env.CLIENT_SECRET;

- name: a model provider's key of no known format is not made up
  files:
    README.md: export MISTRAL_API_KEY=<<alnum:32>>
    tests/test_chat.py: cohere_api_key = "<<alnum:40>>"
  expect: [SE015 medium, SE015 medium]

- name: keys in copied code, in stubs and in tests of parsers
  files:
    deps/tls-2.4.2/certs.c: char *key = "<<secret:private-key-json>>";
    patches/ruby/ssl.patch: <<secret:private-key>>
    ssh/stub_server.go: key := "<<secret:private-key-json>>"
    git/remote_test.go: add("https://ci:<<secret:password>>@git.acme.io/a.git")
    db/pool_test.go: open("postgres://ci:<<secret:password>>@db.acme.io/a")
    box.go: encryptedClientSecret = "<<alnum:40>>"
  expect: [SE005 low, SE005 low, SE005 info, SE009 low, SE009 medium]

- name: a template that was copied from working settings
  files:
    .env.example: |
      JWT_SECRET=<<hex:64>>
      MAIL_API_KEY=<<alnum:32>>
    api/.env.example: BANK_KEY="<<secret:private-key-json>>"
  expect: [SE010 medium, SE011 medium, SE005 medium]

- name: keys that explain a parameter
  files:
    client.py: |
      def create(private_key):
          """Takes the key in PEM: <<secret:private-key-json>>"""
    uri.rb: '# parse("http://john:<<secret:password>>@my.example.com")'
  expect: [SE005 low, SE009 low]

- name: a disabled line keeps its secret
  files:
    db.rb: '# connect("postgres://john:<<secret:password>>@db.acme.io")'
    sign.js: // const key = "<<secret:private-key-json>>";
  expect: [SE009 high, SE005 medium]

- name: a note in code, or a block of settings that is commented out, keeps its secret
  files:
    login.go: '// To get into the admin page, use password: "<<alnum:20>>"'
    app.conf: "# retries = 3\n# retries = 3\n# retries = 3\n# retries = 3\n# retries = 3\n# retries = 3\n# retries = 3\n# retries = 3\n# retries = 3\n# retries = 3\n# retries = 3\n# retries = 3\n# password = <<alnum:20>>"
  expect: [SE012 medium, SE012 medium]

- name: a numbered host on the same network, and a second pass, hold no secret
  files:
    setup.cfg: mssql = mssql://scott:Harbour9^5Lant@mssql2022:1433/test
    notes.py: "# Second pass: BM25ContentFilter with a query"
  expect: [SE009 low]

- name: saved requests and an old Sentry address hold nothing that opens anything
  files:
    bruno/login.bru: '{"password": "<<alnum:14>>", "token": "<<alnum:40>>"}'
    report.js: const url = "https://<<hex:32>>:<<hex:32>>@sentry.io/174697";
  expect: []

- name: a public key, and an installed library's own token
  files:
    release.env: RELEASE_SUPUBLIC_ED_KEY=<<base64:43>>=
    lib/site-packages/quotes/cons.py: api_token = "<<hex:40>>"
  expect: []
