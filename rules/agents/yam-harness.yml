title: yam-harness

files:
  - paths: [yam.project.md, .yam/*.md, .yam/memory/summary.md]
    syntax: markdown
    read: {"agents.instructions:read": }

  - paths: [.yam/memory/records/*.json]
    syntax: jsonc
    read: {"agents.instructions:read_prompts": {keys: [summary, action, evidence]}}
