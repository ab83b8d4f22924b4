# Statements that take a whole table on purpose, each beside its risky twin.

- name: a step in changing the schema
  files:
    db/step.sql: |
      TRUNCATE previews;
      TRUNCATE users;
      ALTER TABLE files ADD size int;
  expect: [DB010 low TRUNCATE previews, DB010 medium TRUNCATE users]

- name: nobody forgets three filters
  files:
    db/season.sql: |
      DELETE FROM goals;
      DELETE FROM cards;
      UPDATE tables SET points = 0;
  expect: [DB011 low, DB011 low, DB012 low]

- name: a comment says what is meant
  files:
    db/a.sql: |
      -- Clear the rankings.
      DELETE FROM rankings;
    db/b.sql: |
      -- Remove last year's rankings.
      DELETE FROM rankings;
  expect: [DB011 low, DB011 medium]

- name: a file's name says what is meant
  files:
    db/drop_db.sql: |
      DROP DATABASE shop;
    db/reset_password.sql: |
      UPDATE users SET password = '';
  expect: [DB009 low, DB012 medium]

- name: production is never an ordinary place to lose a table
  files:
    db/prod/step.sql: |
      -- Clear the rankings.
      TRUNCATE rankings;
  expect: [DB010 high]

- name: a migration empties a table
  files:
    migrations/1_a.sql: |
      DELETE FROM activity;
    migrations/2_b.sql: |
      DELETE FROM shop_orders;
  expect: [DB011 info, DB011 medium]
