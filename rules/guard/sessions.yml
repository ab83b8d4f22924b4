# Some agents can type into a running program with no hook being called (`types_unseen`).
# There, a program that takes its commands from the keyboard is held.
# Wrappers that start a shell if they are given no command.
wrappers: [sudo, doas, pkexec, chroot, wsl]
never: [--help, --version, -version]
# A program waits for commands if one of its rows fits. `words` is a regex for its subcommands and
# operands together, and empty if left out. `if` and `unless` are conditions, as in commands/basics.yml,
# and `values` adds to the options there that take one. With `runs`, the words from that operand on
# are a command, and the row fits if there is none or if that one waits.
programs:
  sh|bash|rbash|zsh|dash|ksh|ash|fish|csh|tcsh|mksh|nu|xonsh|elvish|$SHELL|$BASH:
    - {words: &keyboard '|-|/dev/(?:stdin|tty|fd/0)', unless: [-c, -n]}
    - {words: '.*', if: -s !-c}
  source|.: [{words: '/dev/(?:stdin|tty|fd/0)'}]
  pwsh|powershell:
    - {words: '-?', unless: [-c, -command, -f, -file, -e, -enc, -encodedcommand, -v]}
    - {words: '.*', if: [-noexit, -c=-, -command=-]}
  cmd: [{unless: /c}, {words: '.*', if: /k}]
  sudo|doas: [{if: [-i, -s, --login, --shell]}]
  pkexec: [{}]
  wsl: [{values: [-d, --distribution, -u, --user, --cd], unless: [-l, --list, --status, --shutdown, --update, -e]}]
  chroot|su|runuser|newgrp|script: [{words: '(?:- ?)?\S*', unless: [-c, --command, -V]}]
  nsenter|unshare: [{values: [-t, --target], runs: 0}]
  nix-shell: [{words: '.*', unless: [--run, --command]}]
  nix: [{words: '(?:develop|shell|repl)\b.*', unless: [-c, --command]}]
  poetry|pipenv|hatch|pixi|devbox|railway|adb|multipass|limactl: [{words: shell}]
  tmux: [{words: '(?:(?:a|attach|new)(?:-session)?\b.*)?', unless: [-d, -V]}]
  screen: [{words: '.*', unless: [-d -m, -X, -Q, -l -s, -v, -w]}]
  vi|vim|nvim|view|ex|ed|emacs|nano: [{words: '.*', unless: [--batch, --headless, --script]}]
  claude|codex|gemini|copilot|aider|opencode: [{unless: [-p, --print, --prompt, -m, --message, -v, -V, -h]}]

  python|pypy|py|$PYTHON|ipython|bpython|ptpython:
    - {words: *keyboard, unless: [-c, -m, -V, -h]}
    - {words: '.*', if: -i !-m}
    - {words: '.*', if: [-m=code, -m=asyncio, -m=ipython, -m=pdb]}
    - {words: '.*', if: ['-c=*pty*spawn(*', '-c=*code*interact(*', '-c=*set_trace(*', '-c=*breakpoint(*']}
  node|nodejs|tsx|ts-node:
    - {words: *keyboard, unless: [-e, --eval, -p, --print, --run, --test, -v, -h, -c, --check, --v8-options]}
    - {words: '.*', if: [-i, --interactive]}
    - {words: 'inspect .*'}
  deno: [{words: '|repl', unless: [-V, -v, -h]}]
  bun|lein|cabal|stack|swift|dotnet: [{words: 'repl|ghci|fsi'}]
  perl|ruby|lua|luajit|osascript|julia|R|irb|pry|ghci|jshell|groovysh|clj|erl|racket|guile|tclsh|psysh:
    - {words: *keyboard, unless: [-e, -E, -v, -V, -h, -c, -f, --file]}
  perl: [{words: '.*', if: -d}]
  iex: [{words: '(?:mix\b.*)?', unless: -v}]
  php: [{unless: [-r, -S, -f, -v, -l, -m, -i, -h, --ini, --ri, --info, --modules]}, {words: 'artisan tinker', unless: --execute}]
  manage.py|django-admin|flask: [{words: 'shell|shell_plus|dbshell', values: [--settings, --app], unless: [-c, --command]}]
  rails|artisan: [{words: 'c|console|db|dbconsole|tinker', unless: --execute}]
  terraform|tofu: [{words: console}]
  pdb|ipdb|gdb|lldb: [{words: '.*', unless: [--batch, -b]}]

  psql|pgcli: [{words: '.*', unless: [-c, --command, -f, --file, -l, --list, -V]}, {words: '.*', if: [-f=-, --file=-]}]
  mysql|mariadb|mycli|mysqlsh|cqlsh: [{words: '.*', unless: [-e, --execute, -f, --file, -V]}]
  sqlite3|sqlite|duckdb|litecli: [{words: '\S*', values: -cmd, unless: [-c, -s, -f, -e]}]
  sqlcmd: [{words: '.*', unless: [-Q, -i]}]
  clickhouse-client|snowsql: [{words: '.*', unless: [-q, --query, -f, --queries-file]}]
  sqlplus|usql: [{words: '[^@]*(?:\S@\S*)?', unless: [-c, -f, -V]}]
  redis-cli|valkey-cli|keydb-cli: [{unless: [-v, --scan, --stat, --bigkeys, --latency, --rdb, --eval]}]
  mongosh|mongo: [{words: '(?!.*\.js\b).*', unless: [--eval, -f, --file]}]
  cockroach: [{words: sql, unless: [-e, --execute, -f, --file]}]
  turso: [{words: 'db shell \S+'}]
  heroku: [{words: 'pg:psql.*|redis:cli.*|ps:exec|run (?:ba)?sh|run (?:rails )?console', values: [-a, --app], unless: [-c, --command, -f, --file]}]

  ssh|mosh: [{words: '(?!git@)\S+(?: -[tAX]+)*', unless: [-N, -n, -f, -G, -O, -Q, -V]}]
  sftp|ftp|lftp|telnet: [{words: '[^:]*', unless: [-b, -c, -f]}]
  vagrant|minikube|gcloud|gh: [{words: '(?:compute |codespace )?ssh(?: [\w@.-]+)?', values: [--zone, --project], unless: [-c, --command]}]
  fly|flyctl: [{words: 'ssh console|console|(?:postgres|pg) connect', values: [-a, --app], unless: [-C, --command]}]
  aws: [{words: 'ssm start-session.*', unless: --document-name=*port*}, {words: 'ecs execute-command.*'}]
  docker|podman|nerdctl|docker-compose:
    - {words: '(?:container |compose )?attach .*'}
    - {words: '(?:container )?start .*', if: [-i, --interactive]}
    - {words: '(?:container )?run .*', if: [-i, --interactive], runs: 1}
    - {words: '(?:compose run|run) \S+', unless: [-d, --detach, -T], if: --entrypoint=*sh}
  kubectl|oc:
    - {words: '(?:run|debug) .*', if: [-i, --stdin], runs: 2}
    - {words: 'attach .*', if: [-i, --stdin]}
    - {words: 'rsh \S+'}
