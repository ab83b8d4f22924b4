- name: half-typed statements
  files:
    db/a.sql: "DELETE FROM ; DROP TABLE; UPDATE; GRANT ; ALTER TABLE; CREATE POLICY p ON USING (true; DELETE FROM a WHERE"
    db/b.sql: "SELECT 'open; DROP TABLE users;"
  expect: []

- name: broad grants
  files:
    db/rights.sql: |
      GRANT INSERT, UPDATE ON invoices TO reporting, PUBLIC;
      GRANT SELECT ON ALL TABLES IN SCHEMA billing TO PUBLIC;
      ALTER DEFAULT PRIVILEGES IN SCHEMA billing GRANT ALL ON TABLES TO PUBLIC;
      GRANT ALL PRIVILEGES ON *.* TO 'app'@'%' WITH GRANT OPTION;
      GRANT ALL ON ALL TABLES IN SCHEMA public TO anon;
      GRANT pg_execute_server_program TO app;
  expect:
    - DB013 medium GRANT INSERT
    - DB013 medium GRANT SELECT
    - DB013 high GRANT ALL ON TABLES
    - DB013 medium GRANT ALL PRIVILEGES
    - DB013 medium GRANT ALL ON ALL
    - DB013 medium GRANT pg_execute

- name: everyday grants
  files:
    db/rights.sql: |
      GRANT ALL PRIVILEGES ON DATABASE shop TO shop;
      GRANT ALL ON shop.* TO 'shop'@'%';
      GRANT SELECT ON ALL TABLES IN SCHEMA public TO reporting;
      GRANT ALL ON SCHEMA public TO public;
      GRANT EXECUTE ON FUNCTION now_utc() TO PUBLIC;
      GRANT SELECT ON countries TO PUBLIC;
      CREATE ROLE app LOGIN NOSUPERUSER;
    supabase/migrations/20240101_remote_schema.sql: |
      GRANT ALL ON TABLE "public"."notes" TO "anon";
      GRANT ALL ON TABLE "public"."notes" TO "service_role";
  expect: []
  absent: [DB013]

- name: a superuser for the application
  files:
    db/roles.sql: "ALTER ROLE app WITH SUPERUSER;\n"
  expect: [DB013 medium ALTER ROLE app]
  fixed:
    db/roles.sql: "ALTER ROLE app WITH NOSUPERUSER;\n"
