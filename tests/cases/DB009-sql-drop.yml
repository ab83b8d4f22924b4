- name: nested-comment
  files:
    ops/a.sql: |
      /* old /* inner */
      DROP TABLE users;
      */
      SELECT 1;
  expect: []

- name: mysql-escaped-quote
  files:
    ops/a.sql: |
      # DROP TABLE users;
      SELECT 'a\'; DROP TABLE users; --' FROM `t`;
  expect: []

- name: a production table that is made anew has lost its rows
  files:
    ops/production/fix.sql: |
      DROP TABLE IF EXISTS orders;
      CREATE TABLE orders (id int);
  expect: [DB009 medium]

- name: a file's name says what is meant
  files:
    db/drop_db.sql: |
      DROP DATABASE shop;
    db/reset_password.sql: |
      UPDATE users SET password = '';
  expect: [DB009 low, DB012 medium]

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

- name: a client's own command does not hide the next statement
  files:
    db/cleanup.sql: |
      \connect shop_production
      DROP SCHEMA public CASCADE;
  expect: [DB009 critical DROP SCHEMA public]
  says: ["`shop_production` points to production"]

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

- name: a file that is named by a date is a migration
  files:
    SQL/mysql/2011092800.sql: DROP TABLE users;
  expect: [DB009 info]

- name: a macro drops whichever table its caller names
  files:
    macros/swap.sql: drop table if exists {{ tmp_relation }};
  expect: []
