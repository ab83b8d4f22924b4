- keys: [type]
  is: insecure_none
  rule: AC013
  given: [unconfined]
  says: runs commands with no sandbox, whatever each developer has chosen
  safer: workspace_readwrite
  opens: [shell, write, network]
- keys: [networkPolicy.default]
  is: allow
  rule: AC013
  says: lets every sandboxed command reach any host, and so send out whatever it can read
  safer: deny
  opens: [network]
- keys: [networkPolicy.allow]
  grants: fetch
- keys: [additionalReadwritePaths]
  grants: write
- keys: [additionalReadonlyPaths]
  grants: read
