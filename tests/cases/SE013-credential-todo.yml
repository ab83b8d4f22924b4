- name: words-labels-and-references
  files:
    src/form.ts: |
      const labels = { password: "Password (8+ characters)", token: "authentication_token_v2" };
      const secret = getSecretValue2024Async(name);
      const apiKey = "getAccessTokenSilentlyFromCache";
      const PASSWORD = "auth.login.password2";
      const url = `postgres://orders:${password}@db.example.com/orders`;
      const nextPageToken = "<<alnum:32>>";
      const key = "sk-xyz123def456ghi789";
      const renderPass = "Shadow2DMap";
      const compass = "<<alnum:32>>";
      const widget = "task-management-dashboard-widget";
      // XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX ghp_XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
      // TODO: fix the keyboard focus
    config/app.yml: |
      password: !vault_ref orders/db2
      db_password: "{{ vault_db_password2 }}"
      api_key: op://Engineering/Orders2/credential
      token: ENC[AES256_GCM,data:<<alnum:32>>,type:str]
      admin_password: $2b$12$<<alnum:53>>
      public_key: <<alnum:44>>
      publishable_api_key: pk_live_<<alnum:32>>
      existingSecret: orders-db-01-credentials
      aws_secret_access_key: wJalrXUtnFEMI/K7MDENG/bPxRfiCYEXAMPLEKEY
      database: sqlite:///orders.db
      local: postgresql://postgres:postgres@localhost:5432/orders
      sentry: https://<<hex:32>>@o1.ingest.sentry.io/2
      image: registry.example.com:5000/orders@sha256:<<hex:64>>
      encoded_password: cGFzc3dvcmQxMjM=
    package-lock.json: '{"js-token": "sha512-<<base64:86>>=="}'
  expect: []
  absent: [SE013]
