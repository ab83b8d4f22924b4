# A user's own agent settings: the only files of the home folder that `doctor` reads.
#
# at        the folder. $APP_CONFIG is where the system keeps applications' settings
# moved_by  a variable that names another folder instead
# as        the folder of a project whose files have the same format
# files     globs below both
# renamed   files that have another name in a project
places:
  - at: ~/.claude
    moved_by: CLAUDE_CONFIG_DIR
    as: .claude
    files:
      - settings.json
      - CLAUDE.md
      - agents/*.md
      - commands/*.md
      - commands/*/*.md
      - hooks/*
      - rules/*.md
      - skills/*/SKILL.md
  - { at: "~", moved_by: CLAUDE_CONFIG_DIR, files: [.claude.json] }
  - { at: $APP_CONFIG/Claude, files: [claude_desktop_config.json] }
  - at: ~/.cursor
    as: .cursor
    files: [mcp.json, hooks.json, hooks/*, permissions.json, sandbox.json]
    renamed: { cli-config.json: cli.json }
  - { at: $APP_CONFIG/Code/User, as: .vscode, files: [settings.json, mcp.json] }
  - { at: ~/.copilot, as: .copilot, files: [mcp-config.json] }
  - at: ~/.codex
    moved_by: CODEX_HOME
    as: .codex
    files: [config.toml, hooks.json, AGENTS.md, rules/*.rules]
  - { at: ~/.gemini, as: .gemini, files: [settings.json, GEMINI.md, policies/*.toml] }
  - { at: $XDG_CONFIG_HOME/opencode, files: [opencode.json, opencode.jsonc] }
  - { at: ~/.codeium/windsurf, files: [mcp_config.json] }
  - at: $APP_CONFIG/Code/User/globalStorage/saoudrizwan.claude-dev/settings
    files: [cline_mcp_settings.json]
  - { at: ~/.continue, as: .continue, files: [config.yaml] }
  - { at: "~", files: [.aider.conf.yml] }
  - { at: $XDG_CONFIG_HOME/zed, as: .zed, files: [settings.json] }
  - { at: ~/.kiro, as: .kiro, files: [settings/mcp.json] }
  - { at: ~/.aws/amazonq, as: .amazonq, files: [mcp.json, cli-agents/*.json] }
  - { at: ~/.yamx, as: .yamx, renamed: { config.json: settings.json } }

# Rules that are true only of a project's files. A gateway of one's own belongs in these.
project_rules: [AC014, AC027, HK008]
# What findings say that holds only of a project's file, as regexes, and what holds at home instead.
reworded:
  'is meant to approve(?=.* (Zed|YamX) )': approves
  ' (Current releases|Releases since [\d.]+) [^.]* older ones obey[^.]*\.$': ""
  ' [A-Z][\w ]+ (ignores it in a project|takes it only from user|does not read agent settings from).*': ""
  ' (It counts in `settings.local.json`|YamX reads it only from).*': ""
  ', in older releases \(current ones ignore it in a project\)': ""
  ' from the project''s file': ""
  this folder's `folderOpen`: any folder's `folderOpen`
  would open a way out: opens a way out
