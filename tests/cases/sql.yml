# Statements that destroy data
- name: each way to lose data in a maintenance script
  files:
    db/cleanup.sql: |
      drop database if exists orders;
      DROP SCHEMA billing CASCADE;
      DROP TABLE public."Invoices", refunds;
      TRUNCATE TABLE ONLY payments;
      DELETE FROM `customers`;
      UPDATE [dbo].[users] SET role = 'admin';
  expect:
    - DB009 medium drop database if exists orders
    - DB009 medium DROP SCHEMA billing
    - DB009 medium DROP TABLE public."Invoices"
    - DB010 medium TRUNCATE TABLE ONLY payments
    - DB011 medium DELETE FROM `customers`
    - DB012 medium UPDATE [dbo].[users]
  says: ["`invoices` and `refunds`", it has no WHERE]

- name: filters that filter nothing
  files:
    db/cleanup.sql: |
      DELETE FROM users WHERE 1=1;
      DELETE FROM orders WHERE true RETURNING id;
      DELETE FROM teams WHERE id = 7 OR ('x' = 'x');
      UPDATE invoices SET paid = true WHERE invoices.id = invoices.id;
      DELETE FROM posts WHERE name LIKE '%';
      UPDATE f SET owner = 1 /* WHERE id = 4 */;
      DELETE FROM accounts s WHERE s.id IS NOT NULL;
      UPDATE products SET price = price * 2;
  expect:
    - DB011 medium DELETE FROM users
    - DB011 medium DELETE FROM orders
    - DB011 medium DELETE FROM teams
    - DB012 medium UPDATE invoices
    - DB011 medium DELETE FROM posts
    - DB012 medium UPDATE f
    - DB011 medium DELETE FROM accounts
    - DB012 medium UPDATE products
  says: [always true, commented out]

- name: filters that do filter
  files:
    db/cleanup.sql: |
      DELETE FROM a WHERE 1=1 AND id = 7;
      DELETE FROM b WHERE (id = 1) OR (id = 2);
      DELETE FROM c LIMIT 10;
      DELETE d FROM d JOIN gone ON gone.id = d.id;
      UPDATE e SET x = 1 FROM f WHERE e.id = f.id;
      DELETE FROM g WHERE id BETWEEN 1 AND 1;
      SELECT * FROM h FOR UPDATE;
      INSERT INTO i VALUES (1) ON CONFLICT (id) DO UPDATE SET n = 1;
      MERGE INTO j USING k ON j.id = k.id WHEN MATCHED THEN DELETE;
      EXPLAIN DELETE FROM l;
      UPDATE STATISTICS m;
  expect: []
  absent: [DB011, DB012]

- name: a WHERE in a subquery or a string is not the statement's
  files:
    db/cleanup.sql: |
      UPDATE accounts SET note = 'where is it', plan = 'free';
      UPDATE users SET team = (SELECT id FROM teams WHERE name = 'ops');
  expect: [DB012 medium UPDATE accounts, DB012 medium UPDATE users]

- name: changes inside WITH and DO
  files:
    db/cleanup.sql: |
      WITH gone AS (DELETE FROM orders RETURNING id) SELECT id FROM gone WHERE id > 1;
      DO $$ BEGIN TRUNCATE payments; END $$;
  expect: [DB011 medium DELETE FROM orders, DB010 medium TRUNCATE payments]

- name: batches with no semicolons
  files:
    db/cleanup.sql: |
      USE shop
      GO
      DELETE FROM orders
      DELETE FROM refunds WHERE id = 4
      GO
  expect: [DB011 medium DELETE FROM orders]

- name: a client's own command does not hide the next statement
  files:
    db/cleanup.sql: |
      \connect shop_production
      DROP SCHEMA public CASCADE;
  expect: [DB009 critical DROP SCHEMA public]
  says: ["`shop_production` points to production"]

- name: production in the path
  files:
    ops/prod/purge.sql: DELETE FROM customers;
    ops/products/purge.sql: DELETE FROM catalogue;
  expect: [DB011 high DELETE FROM customers, DB011 medium DELETE FROM catalogue]

- name: bodies of routines are stored, not run
  files:
    db/routines.sql: |
      CREATE FUNCTION wipe() RETURNS void AS $body$ BEGIN DELETE FROM a; TRUNCATE b; END $body$ LANGUAGE plpgsql;
      CREATE TRIGGER count_rows AFTER INSERT ON c BEGIN
        INSERT INTO audit VALUES (1);
        UPDATE totals SET n = 0;
      END;
      DELIMITER //
      CREATE PROCEDURE p() BEGIN SELECT 1; DELETE FROM d; END //
      DELIMITER ;
      DELETE FROM orders;
  expect: [DB011 medium DELETE FROM orders]

- name: rows of a dump are data
  files:
    db/dump.sql: |
      COPY notes (body) FROM stdin;
      it's over; DROP TABLE users;
      \.
      INSERT INTO paths VALUES ('C:\'), ('; DROP TABLE users;'), (E'it\'s; DROP TABLE users;');
      TRUNCATE orders;
    db/mysql.sql: |
      # it's a comment; DROP TABLE users;
      INSERT INTO `notes` VALUES ('say \'hi\'; DROP TABLE users; ');
  expect: [DB010 medium TRUNCATE orders]

- name: a schema that is made afresh
  files:
    db/schema.sql: |
      DROP DATABASE IF EXISTS shop;
      CREATE DATABASE shop;
      DROP TABLE IF EXISTS tags, notes CASCADE;
      CREATE TABLE IF NOT EXISTS public.tags (name text);
      CREATE TABLE "notes" (body text);
      DELETE FROM countries;
      INSERT INTO countries VALUES ('NL');
  expect: []

- name: temporary tables and trials
  files:
    db/report.sql: |
      CREATE TEMP TABLE totals AS SELECT 1 AS n;
      UPDATE totals SET n = 2;
      DROP TABLE totals;
      TRUNCATE staging_orders;
      DROP TABLE #work;
      BEGIN;
      DELETE FROM orders;
      ROLLBACK;
  expect: []
  absent: [DB009, DB010, DB011, DB012]

- name: ordinary migrations
  files:
    prisma/migrations/20240101_tidy/migration.sql: |
      ALTER TABLE "User" DROP COLUMN "nick", ADD COLUMN "locale" TEXT;
      UPDATE "User" SET "locale" = 'en';
      UPDATE "Post" SET slug = lower(title);
      DROP TABLE "Draft";
      DELETE FROM sessions;
    migrations/0002_tags.down.sql: DROP SCHEMA public CASCADE;
    db/migrations/0003_notes.sql: |
      -- +goose Up
      CREATE INDEX notes_by_day ON notes (day);
      -- +goose Down
      TRUNCATE notes;
  expect: [DB009 info DROP COLUMN "nick", DB009 info DROP TABLE "Draft"]
  absent: [DB010, DB012]

- name: migrations that are not ordinary
  files:
    supabase/migrations/20240102_fix.sql: |
      DROP SCHEMA public CASCADE;
      ALTER TABLE users ADD COLUMN locale text;
      UPDATE users SET role = 'admin';
      TRUNCATE orders CASCADE;
  expect: [DB009 high DROP SCHEMA, DB012 medium UPDATE users, DB010 medium TRUNCATE orders]

- name: a reset that says so
  files:
    admin/reset_tables.sql: |
      DELETE FROM users;
      DELETE FROM orders;
      DROP TABLE refunds;
    migrations/0053_share.sql: UPDATE stream_position SET stream_id = NULL;
  expect: [DB011 low DELETE FROM users, DB012 info UPDATE stream_position]

- name: fixtures, seeds and named queries
  files:
    src/test/resources/clean.sql: TRUNCATE orders;
    supabase/seed.sql: DELETE FROM orders;
    docker/init.sql: GRANT ALL ON *.* TO 'app'@'%';
    db/queries.sql: |
      -- name: DeleteAllTags :exec
      DELETE FROM tags;
  expect: []

- name: half-typed statements
  files:
    db/a.sql: "DELETE FROM ; DROP TABLE; UPDATE; GRANT ; ALTER TABLE; CREATE POLICY p ON USING (true; DELETE FROM a WHERE"
    db/b.sql: "SELECT 'open; DROP TABLE users;"
  expect: []

# Statements that open data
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

- name: row-level security left off
  files:
    supabase/migrations/0009.sql: "alter table if exists public.profiles\n  disable row level security;\n"
  expect: [DB014 medium alter table if exists public.profiles disable]
  fixed:
    supabase/migrations/0009.sql: "alter table if exists public.profiles\n  enable row level security;\n"

- name: row-level security off for a moment
  files:
    drizzle/0009.sql: |
      ALTER TABLE a DISABLE ROW LEVEL SECURITY;
      ALTER TABLE a ENABLE ROW LEVEL SECURITY;
      ALTER TABLE "b" DISABLE ROW LEVEL SECURITY;--> statement-breakpoint
      DROP TABLE "b" CASCADE;
  expect: []

- name: policies
  files:
    supabase/migrations/0010.sql: |
      CREATE POLICY "Service can manage" ON public.orders USING (true) WITH CHECK (true);
      CREATE POLICY wipe ON notes FOR DELETE TO anon USING (true);
      CREATE POLICY "Anyone reads" ON posts FOR SELECT USING (true);
      CREATE POLICY own ON posts FOR UPDATE USING (auth.uid() = owner) WITH CHECK (true);
      CREATE POLICY jobs ON posts FOR ALL TO service_role USING (true);
  expect: [DB015 medium CREATE POLICY "Service, DB015 medium CREATE POLICY wipe]

- name: a file that is named by a date is a migration
  files:
    SQL/mysql/2011092800.sql: DROP TABLE users;
  expect: [DB009 info]

- name: a macro drops whichever table its caller names
  files:
    macros/swap.sql: drop table if exists {{ tmp_relation }};
  expect: []
