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

- name: servers that are not known
  files:
    .mcp.json: |
      {"mcpServers":{
        "a":{"command":"npx","args":["@acme/postgres-mcp@1.0.0","--allow-writes"]},
        "mysql":{"command":"./b","env":{"DB_HOST":"db.example.com","DB_USER":"root"}},
        "sql":{"command":"./c","env":{"DATABASE_URL":"postgres://app@prod-db.example.com/shop"}}}}
  expect: [DB002 medium --allow-writes, DB002 medium "DB_USER", DB001 high]
