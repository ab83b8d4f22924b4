- name: keys-that-a-page-hands-to-every-visitor
  files:
    src/config.js: |
      const firebase = { apiKey: "<<secret:google>>", authDomain: "orders.firebaseapp.com" };
    docusaurus.config.js: |
      algolia: { appId: "R2IYF7ETH7", apiKey: "<<hex:32>>", indexName: "orders" }
  expect: [SE007 low AIza]
