- name: a switch is added to the arguments
  files:
    .mcp.json: '{"mcpServers": {"db": {"command": "uvx", "args": ["postgres-mcp==0.3.0"], "readOnly": true}}}'
  expect: [MCP009 medium postgres-mcp]
  fixed:
    .mcp.json: '{"mcpServers": {"db": {"command": "uvx", "args": ["postgres-mcp==0.3.0", "--access-mode=restricted"], "readOnly": true}}}'

- name: a switch is added to the address
  files:
    .cursor/mcp.json: '{"mcpServers":{"db":{"url":"https://mcp.supabase.com/mcp?project_ref=abc"}}}'
  expect: [MCP009 medium]
  absent: [DB003]
  fixed:
    .cursor/mcp.json: '{"mcpServers":{"db":{"url":"https://mcp.supabase.com/mcp?project_ref=abc&read_only=true"}}}'

- name: a switch with the wrong value
  files:
    .mcp.json: '{"mcpServers":{"db":{"command":"mongodb-mcp-server","env":{"MDB_MCP_READ_ONLY":"false"}}}}'
  expect: [MCP009 medium]
  fixed:
    .mcp.json: '{"mcpServers":{"db":{"command":"mongodb-mcp-server","env":{"MDB_MCP_READ_ONLY":"true"}}}}'

- name: unrestricted on production
  files:
    .mcp.json: '{"mcpServers":{"db":{"command":"postgres-mcp","args":["--access-mode","unrestricted"],"env":{"DATABASE_URI":"${PROD_DATABASE_URL}"}}}}'
  expect: [DB002 high]
  fixed:
    .mcp.json: '{"mcpServers":{"db":{"command":"postgres-mcp","args":["--access-mode","restricted"],"env":{"DATABASE_URI":"${PROD_DATABASE_URL}"}}}}'

- name: writes switched on in a server that only reads by default
  files:
    .mcp.json: '{"mcpServers":{"db":{"command":"npx","args":["@benborla29/mcp-server-mysql@2.0.9"],"env":{"ALLOW_UPDATE_OPERATION":"true","ALLOW_DELETE_OPERATION":"true"}}}}'
  expect: [DB002 medium, DB003 low]
  fixed:
    .mcp.json: '{"mcpServers":{"db":{"command":"npx","args":["@benborla29/mcp-server-mysql@2.0.9"],"env":{"ALLOW_UPDATE_OPERATION":"false","ALLOW_DELETE_OPERATION":"false"}}}}'

- name: servers that only read, or reach nothing of worth
  files:
    .mcp.json: |
      {"mcpServers":{
        "a":{"command":"npx","args":["@supabase/mcp-server-supabase@0.13.0","--read-only","--project-ref=abc"]},
        "b":{"command":"docker","args":["run","-i","-e","MDB_MCP_READ_ONLY=true","mongodb/mongodb-mcp-server:3.3.0"]},
        "c":{"command":"postgres-mcp","args":["--access-mode=unrestricted","postgresql://postgres:postgres@localhost/shop"]},
        "d":{"command":"postgres-mcp","args":["postgresql://agent_ro@prod.example.com/shop"]},
        "e":{"command":"npx","args":["@bytebase/dbhub@2.1.0","--config","dbhub.toml"]},
        "f":{"command":"uvx","args":["mcp-clickhouse==0.7.0"]},
        "prod-db":{"command":"./sql-server","args":["--read-only"]}}}
  expect: [DB002 low]

- name: names that only sound like databases
  files:
    .mcp.json: |
      {"mcpServers":{
        "feedback":{"command":"node","args":["feedback.js"],"env":{"LIBRARY":"jquery","NODE_ENV":"production"}},
        "dropbox":{"command":"node","args":["dropbox.js"]},
        "db":{"command":"node","args":["db.js","sqlite:///data/app.db"],"env":{"NODE_ENV":"production"}},
        "db-docs":{"command":"node","args":["docs.js"],"env":{"NODE_ENV":"production"}}}}
  expect: []
  absent: [MCP009, DB001, DB002, DB003, DB004, DB005]

- name: servers that are not known
  files:
    .mcp.json: |
      {"mcpServers":{
        "a":{"command":"npx","args":["@acme/postgres-mcp@1.0.0","--allow-writes"]},
        "mysql":{"command":"./b","env":{"DB_HOST":"db.example.com","DB_USER":"root"}},
        "sql":{"command":"./c","env":{"DATABASE_URL":"postgres://app@prod-db.example.com/shop"}}}}
  expect: [DB002 medium --allow-writes, DB002 medium "DB_USER", DB001 high]

- name: a server with no switch of its own
  files:
    .mcp.json: '{"mcpServers":{"db":{"command":"npx","args":["@bytebase/dbhub@2.1.0","--dsn","${DSN}"]}}}'
  expect: [DB001 medium]
  says: [a role that can only read]

- name: a password among the arguments
  files:
    .mcp.json: '{"mcpServers":{"shop":{"command":"./a","args":["postgresql://app:<<secret:password>>@db.acme.io/shop"]}}}'
  tracked: [.mcp.json]
  expect: [DB004 high]
  fixed:
    .mcp.json: '{"mcpServers":{"shop":{"command":"./a","args":["postgresql://app:${SHOP_PASSWORD}@db.acme.io/shop"]}}}'

- name: a password in the environment
  files:
    .cursor/mcp.json: '{"mcpServers":{"a":{"command":"./a","env":{"MYSQL_PASS":"<<secret:password>>"}}}}'
  tracked: [.cursor/mcp.json]
  expect: [DB005 high]
  fixed:
    .cursor/mcp.json: '{"mcpServers":{"a":{"command":"./a","env":{"MYSQL_PASS":"${env:MYSQL_PASS}"}}}}'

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
