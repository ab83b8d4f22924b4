- name: stores-that-name-nothing
  files:
    .pgpass: |
      db.example.com:5432:orders:orders:<<secret:password>>
    config/master.key: <<hex:32>>
  expect: [AU010 high, AU010 high]
