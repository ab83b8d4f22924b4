- name: localhost behind a tunnel is the far end, but only on that port
  files:
    a.sh: |
      set -e
      ssh -fN -L 5433:prod-db.internal:5432 bastion
      psql -h localhost -p 5433 shop -c 'TRUNCATE orders'
      psql -h localhost -p 6000 shop -c 'TRUNCATE users'
  expect: [DB010 high TRUNCATE orders, DB010 info TRUNCATE users]

- name: a step in changing the schema
  files:
    db/step.sql: |
      TRUNCATE previews;
      TRUNCATE users;
      ALTER TABLE files ADD size int;
  expect: [DB010 low TRUNCATE previews, DB010 medium TRUNCATE users]

- name: production is never an ordinary place to lose a table
  files:
    db/prod/step.sql: |
      -- Clear the rankings.
      TRUNCATE rankings;
  expect: [DB010 high]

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
