- name: SQL by each road to a client
  files:
    scripts/nightly.sh: |
      set -euo pipefail
      psql "$DATABASE_URL" -c "DROP TABLE orders"
      mysql -h db.example.com -e 'delete from users'
      echo "TRUNCATE payments;" | psql "$DATABASE_URL"
      sql="UPDATE accounts SET balance = 0"
      psql --dbname="$DATABASE_URL" --command="$sql"
      sqlcmd -S db.example.com -Q "DROP DATABASE shop"
      npx wrangler d1 execute shop --remote --command "DELETE FROM carts"
      psql "$DATABASE_URL" <<SQL
        SELECT 1;
        GRANT ALL ON ALL TABLES IN SCHEMA $SCHEMA TO PUBLIC;
      SQL
  expect:
    - SH006 medium DROP TABLE orders
    - DB011 medium delete from users
    - DB010 medium TRUNCATE payments
    - DB012 medium $sql
    - SH006 high DROP DATABASE shop
    - DB011 medium DELETE FROM carts
    - DB013 high GRANT ALL

- name: signs of production
  files:
    scripts/a.sh: |
      set -euo pipefail
      PGHOST=prod-db.example.com psql -c 'DROP SCHEMA public CASCADE'
      ssh deploy@prod-1 "mysql -e 'TRUNCATE orders'"
      kubectl --context production exec db-0 -- psql -c 'DELETE FROM users'
      heroku pg:psql -a shop-prod -c 'DROP TABLE refunds'
    scripts/wipe-prod.sh: |
      set -euo pipefail
      dropdb shop
  expect:
    - SH006 critical DROP SCHEMA
    - DB010 high TRUNCATE orders
    - DB011 high DELETE FROM users
    - SH006 high DROP TABLE refunds
    - DB016 critical dropdb shop

- name: SQL that is only text, or is filled in later
  files:
    scripts/a.sh: |
      set -euo pipefail
      echo "DROP DATABASE shop;"
      cat > down.sql <<'SQL'
      DROP TABLE orders;
      SQL
      psql "$PROD_URL" -c "SELECT 'DROP TABLE orders'"
      psql "$PROD_URL" -c "DELETE FROM orders $FILTER"
      psql "$PROD_URL" -c "DELETE FROM orders WHERE id = $ID"
      redis-cli -h prod.example.com GET flushall-count
  expect: []
  absent: [SH006, DB011, DB016]
