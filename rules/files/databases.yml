files:
  - paths: ["*.{sql,psql,pgsql,mysql,ddl,cql}"]
    any_size: true
    syntax: text
    read: {"automation.sql:read": null}
