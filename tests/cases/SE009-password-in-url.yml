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

- name: a disabled line keeps its secret
  files:
    db.rb: '# connect("postgres://john:<<secret:password>>@db.acme.io")'
    sign.js: // const key = "<<secret:private-key-json>>";
  expect: [SE009 high, SE005 medium]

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
