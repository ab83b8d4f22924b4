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

# Regexes for the only commands that get a new wildcard: none of their options runs a program,
# writes, deletes or prints a file. That rules out every test, lint and build tool (`go test -exec`,
# `npm test --script-shell`), git's `log`, `diff`, `show` and `blame` (`--output`), `gh` (`--web`),
# `file` (`-C`), and `wc` and `du` (`--files0-from`).
mergeable:
  - ls|stat|df|which
  - git (?:status|describe|rev-parse|ls-files|ls-tree)
# A regex for what may stand before those: harmless variables, and the system's folder of programs.
preamble: '^(?:(?:CI|TZ|LANG|LC_ALL|NO_COLOR)=[\w./:-]* )*(?:/(?:usr/)?bin/)?'

# What takes a dangerous wildcard's place in any project, if the wildcard approved it.
everyday: [git status, git diff, git log]
# Other ways to type a project's command, as a regex and its replacement.
spellings:
  - ['^npm run test$', npm test]
  - ['^(pnpm|yarn) run ', '\1 ']
  - ['^(pytest|ruff|tox)\b', 'python -m \1']
  - ['^(pytest|ruff|tox)\b', 'python3 -m \1']

# Programs that read, list or change the files that their arguments name.
file_commands: [
    awk, base64, cat, cd, cmp, column, comm, cp, cut, dd, diff, du, egrep, fgrep, file, find, grep,
    head, hexdump, jq, less, ln, ls, md5sum, mkdir, more, mv, nl, od, paste, rev, rg, rm, rmdir, sed,
    sha1sum, sha256sum, sort, stat, strings, tac, tail, tee, touch, tr, tree, uniq, wc, xxd,
  ]

# The agents that sync serves.
#   reads          The project's files that hold its rules. A name may have `*`.
#   writes         The one that gets new rules.
#   restricting    The lists in which an entry that was not understood must be reported.
#   sandbox        The setting under which even approved commands are confined.
#   literal_stars  A `*` in its commands is no wildcard.
#   confines_paths It asks about some commands on paths outside the project, whatever a rule allows.
#   binds_paths    Its path rules also bind `file_commands`, and what it may not read it may not write.
#   redirects      A wildcard rule may also approve a redirection to or from any file.
#   unquotes       Its rules match a command's words, however they are quoted.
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
    binds_paths: true
  codex:
    reads: [.codex/rules/*.rules]
    writes: .codex/rules/synced.rules
    literal_stars: true
    unquotes: true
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
    redirects: true
    notes:
      - These rules bind Cursor's command line. Its editor has no deny rules, and gets none of them.
      - *wrappers
