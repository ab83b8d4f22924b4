# What a build or an install puts there, so a fresh checkout may lack it.
built:
  folders: [dist, build, out, target, bin, '\.?venv', \.git]
  includes: [copied]
# A script whose name says that it stops something.
guard_script:
  patterns: ['(?:guard|block|protect|deny|prevent|forbid|secur|firewall|safety)[^/]*$']
# Where agents and shells keep what was said and typed.
history:
  patterns: ['<agents:transcripts>', '\.(?:bash|zsh)_history']
# The helpers that git's `core.fsmonitor` is meant for.
file_watcher:
  patterns: ['^[\w./-]*/(?:rs-git-fsmonitor|(?:fsmonitor|query)-watchman)(?:\.\w+)?$']
