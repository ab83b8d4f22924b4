- name: a WHERE in a subquery or a string is not the statement's
  files:
    db/cleanup.sql: |
      UPDATE accounts SET note = 'where is it', plan = 'free';
      UPDATE users SET team = (SELECT id FROM teams WHERE name = 'ops');
  expect: [DB012 medium UPDATE accounts, DB012 medium UPDATE users]
