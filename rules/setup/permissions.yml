# What `yamtam policy tidy` and `yamtam policy sync` know.

# The allow lists that it tidies. `grammar` names the agent whose spelling new entries get.
# Without one, none is added.
lists:
  - {file: .claude/settings.json, keys: [permissions, allow], grammar: claude}
  - {file: .claude/settings.local.json, keys: [permissions, allow], grammar: claude, personal: true}
  - {file: .cursor/cli.json, keys: [permissions, allow], grammar: cursor}
  - {file: .cursor/permissions.json, keys: [terminalAllowlist]}
  - {file: .cursor/permissions.json, keys: [mcpAllowlist]}

# Words that open a compound command, each with the word that closes it.
openers: {for: done, while: done, until: done, select: done, if: fi, case: esac, "{": "}"}
# Words that start no command.
continuers: [do, done, then, elif, else, fi, esac, "}", ")", "&&", "||", "|", ";", ";;", EOF, /dev/null]

# Regexes for the commands whose further arguments only choose what to look at, check or build.
# One-offs merge into nothing else: that no effect is known of a command does not make it harmless.
mergeable:
  - ls|wc|stat|du|df|which|file
  - git (?:status|log|diff|show|blame|describe|rev-parse|rev-list|ls-files|ls-tree|shortlog|add)
  - gh (?:pr|issue|run|release|workflow) (?:list|view|diff|checks|status)
  - (?:npm|pnpm|yarn|bun) (?:run )?(?:test|lint|build|typecheck|type-check|check)(?::[\w:-]+)?
  - cargo (?:test|check|build|clippy|fmt|doc|tree)
  - go (?:test|build|vet|list|doc)
  - (?:dart|flutter) (?:test|analyze|format)
  - (?:dotnet|swift) (?:test|build)
  - mix (?:test|compile|format)
  - (?:(?:uv|poetry|pdm|pipenv) run )?(?:python3? -m )?(?:pytest|mypy|ruff check|ruff format)
  - (?:(?:npx|pnpm exec|pnpm|yarn) )?(?:jest|vitest run|tsc|eslint)
  - (?:bundle exec )?(?:rspec|rubocop)
# A regex for what may stand before those: harmless variables, and the program's folder.
preamble: '^(?:(?:CI|TZ|LANG|LC_ALL|NO_COLOR|NODE_ENV|RUST_LOG|RUST_BACKTRACE)=[\w./:-]* )*(?:/[\w./-]*/)?'

# What takes a dangerous wildcard's place in any project, if the wildcard approved it.
everyday: [git status, git diff, git log]
# Other ways to type a project's command, as a regex and its replacement.
spellings:
  - ['^npm run test$', npm test]
  - ['^(pnpm|yarn) run ', '\1 ']
  - ['^(pytest|ruff|tox)\b', 'python -m \1']
  - ['^(pytest|ruff|tox)\b', 'python3 -m \1']

# The agents that sync serves.
#   reads          The project's files that hold its rules. A name may have `*`.
#   writes         The one that gets new rules.
#   restricting    The lists in which an entry that was not understood must be reported.
#   sandbox        The setting under which even approved commands are confined.
#   literal_stars  A `*` in its commands is no wildcard.
#   confines_paths It asks about some commands on paths outside the project, whatever a rule allows.
#   unconfines     Its allow rules take a command out of the sandbox.
#   cannot_ask     It has no ask rules, and asks about all but reads unless a rule allows it.
#   notes          Said whenever rules are written for it.
agents:
  claude:
    reads: [.claude/settings.json, .claude/settings.local.json]
    writes: .claude/settings.json
    restricting: [permissions.deny, permissions.ask]
    sandbox: sandbox.enabled
    confines_paths: true
  codex:
    reads: [.codex/rules/*.rules]
    writes: .codex/rules/synced.rules
    literal_stars: true
    unconfines: true
    notes:
      - A command that a rule allows runs outside Codex's sandbox.
      - A command that no rule matches runs inside it, without asking.
      - No rule, not even a denial, sees past a wrapper such as `sudo`, or into a line with `~`, globs, variables or redirections.
  gemini:
    reads: [.gemini/settings.json]
    writes: .gemini/policies/synced.toml
    restricting: [tools.exclude, tools.confirmationRequired]
    sandbox: tools.sandbox
    literal_stars: true
    notes:
      - Rules for paths bind its tools that read or write one file, not its searches.
      - &wrappers A denial does not see past a wrapper such as `sudo`; such a command asks.
      - Entries of `tools.allowed` outrank these ask rules.
  cursor:
    reads: [.cursor/cli.json]
    writes: .cursor/cli.json
    restricting: [permissions.deny]
    cannot_ask: true
    notes:
      - These rules bind Cursor's command line. Its editor has no deny rules, and gets none of them.
      - *wrappers
