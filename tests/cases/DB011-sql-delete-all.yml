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

- name: a migration empties a table
  files:
    migrations/1_a.sql: |
      DELETE FROM activity;
    migrations/2_b.sql: |
      DELETE FROM shop_orders;
  expect: [DB011 info, DB011 medium]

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
