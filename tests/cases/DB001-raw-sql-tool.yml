- name: a server with no switch of its own
  files:
    .mcp.json: '{"mcpServers":{"db":{"command":"npx","args":["@bytebase/dbhub@2.1.0","--dsn","${DSN}"]}}}'
  expect: [DB001 medium]
  says: [a role that can only read]

- name: Toolbox in one document
  files:
    tools.yaml: |
      sources:
        a: {kind: postgres, host: prod.example.com, user: app, password: <<secret:password>>}
        b: {kind: postgres, host: 127.0.0.1}
        c: {kind: mysql, host: db.example.com}
      tools:
        any: {kind: postgres-execute-sql, source: a}
        fixed: {kind: mysql-sql, source: c, statement: SELECT 1}
  expect: [DB001 high kind, DB005 high, DB007 info c]

- name: Toolbox in several documents
  files:
    tools.yaml: |
      kind: source
      name: a
      type: cloud-sql-postgres
      ---
      kind: tool
      name: any
      type: postgres-execute-sql
      source: a
  expect: [DB001 medium type]

- name: DBHub
  files:
    dbhub.toml: |
      [[sources]]
      id = "shop"
      dsn = "${SHOP_DSN}"

      [[tools]]
      name = "execute_sql"
      source = "shop"
  expect: [DB001 medium "execute_sql"]
  fixed:
    dbhub.toml: |
      [[sources]]
      id = "shop"
      dsn = "${SHOP_DSN}"

      [[tools]]
      name = "execute_sql"
      source = "shop"
      readonly = true
