- name: a password among the arguments
  files:
    .mcp.json: '{"mcpServers":{"shop":{"command":"./a","args":["postgresql://app:<<secret:password>>@db.acme.io/shop"]}}}'
  tracked: [.mcp.json]
  expect: [DB004 high]
  fixed:
    .mcp.json: '{"mcpServers":{"shop":{"command":"./a","args":["postgresql://app:${SHOP_PASSWORD}@db.acme.io/shop"]}}}'
