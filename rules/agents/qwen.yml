title: Qwen Code

flags:
  tools:
    {run_shell_command: shell, ShellTool: shell, write_file: write, replace: write,
     web_fetch: web}
  specifier_is_prefix: true
  allow_flags: [--allowed-tools]
  bypass_flags: --yolo|(?<!\S)-y(?!\S)|--approval-mode[ =]+["']?yolo

actions:
  qwenlm/qwen-code-action:
    # It always passes `--yolo`, so only a list of core tools holds it back.
    unless_listed: [shell, write, web]
    allowed: [tools.core, coreTools]
    denied: [tools.exclude, excludeTools]
