# A model's own address is ordinary here, so only one without encryption is judged.
- keys: [models.*.apiBase]
  is: http://.+
  holds: endpoint
  no_fix: true
- keys: [models.*.requestOptions.verifySsl]
  is: "false"
  rule: AC015
  says: lets anyone on the network pose as the model's provider and take the API key
  safer: true
