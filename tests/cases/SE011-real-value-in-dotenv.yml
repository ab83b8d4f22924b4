- name: what sample code cannot make up
  files:
    examples/shop/.env: MAIL_API_KEY=<<alnum:32>>
    examples/shop/app.js: |
      const client = new OpenAI({ apiKey: "<<secret:openai>>" });
      connect("postgres://shop:Harbour91Lantern@db.acme.io/shop");
    .env: APP_KEY=base64:<<alnum:43>>=
  expect: [SE011 medium, SE002 critical, SE009 high, SE010 high]
