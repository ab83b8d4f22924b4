files:
  - paths: ["*.{sql,psql,pgsql,mysql,ddl,cql}"]
    passive: true
    syntax: text
    read: {"automation.sql:read": null}
