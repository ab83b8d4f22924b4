- keys: [share]
  is: auto
  rule: AC021
  says: publishes every conversation, with the code in it, at a public link
  safer: disabled
  opens: [network]
- keys: [server.hostname]
  is: 0\.0\.0\.0|::|\[::\]
  rule: AC021
  given: [strangers]
  says: offers OpenCode's server, which runs commands, to the whole network
  safer: 127.0.0.1
  opens: [network]
# Any other provider has no address but the one that the file gives it.
- keys:
    - provider.anthropic.options.baseURL
    - provider.openai.options.baseURL
    - provider.google.options.baseURL
    - provider.openrouter.options.baseURL
    - provider.github-copilot.options.baseURL
    - provider.opencode.options.baseURL
  holds: endpoint
