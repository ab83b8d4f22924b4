tool: claude
purpose: Claude Code asks before it pushes or downloads, and reads no secrets
path: .claude/settings.json
draft: .claude/settings.recommended.json
merge: json
# Not the allow list: a merge must never approve what was not approved before.
merged_keys: [permissions.ask, permissions.deny, permissions.disableBypassPermissionsMode]
required_keys: [permissions.deny]
judges: [.claude/settings.json, .claude/settings.local.json]
promises:
  No blanket approval: [AC003, AC004]
  No grant runs any code: [AC001, AC002, AC008]
  No secret can be read or sent: [AC009, AC011, AC024]
text: |
  {
    "permissions": {
      "allow": [
        "Bash(git status)",
        "Bash(git diff)",
        "Bash(git diff --staged)",
        "Bash(git log --oneline)"
      ],
      "ask": [
        "Bash(git push *)",
        "Bash(curl *)",
        "Bash(wget *)"
      ],
      "deny": [
        "Read(.env)",
        "Read(.env.*)",
        "Read(!.env.example)",
        "Read(*.pem)",
        "Read(*.key)",
        "Read(credentials.json)",
        "Read(token.json)",
        "Read(~/.ssh/**)",
        "Read(~/.aws/**)",
        "Bash(sudo *)"
      ],
      "disableBypassPermissionsMode": "disable"
    }
  }
