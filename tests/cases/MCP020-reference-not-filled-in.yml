- name: another agent's reference
  files:
    .gemini/settings.json: '{"mcpServers":{"a":{"command":"./a","env":{"A_KEY":"${env:A_KEY}"}}}}'
  expect: ["MCP020 low ${env:A_KEY}"]
  fixed:
    .gemini/settings.json: '{"mcpServers":{"a":{"command":"./a","env":{"A_KEY":"${A_KEY}"}}}}'
