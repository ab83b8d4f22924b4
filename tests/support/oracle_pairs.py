"""Seeded settings, each with calls to try under them.

An approved call really runs. So each program is either a stand-in that does nothing, or only
prints or touches files in the throwaway folder.
"""

import json
import subprocess
from pathlib import Path
from typing import NamedTuple

from support.disk import write
from support.real_agents import QUIET_CODEX, QUIET_GEMINI

STAND_INS = ("npm", "make", "cargo", "docker", "git", "pytest", "rm")
WORK = [
    "npm test", "npm test -- --watch", "npm run build", "npm run build:web", "npm install", "npm",
    "make", "make lint", "make lint-all", "cargo build --release", "cargo test", "docker ps",
    "docker compose up", "git push origin main", "git commit -m 'a b'", "git add src", "pytest -q",
    "pytest src/a.txt", "rm -f old.txt", "rm old.txt", "touch made.txt", "mkdir -p out",
]  # fmt: skip
LOOKING = [
    "ls", "ls -la src", "pwd", "echo hi", "cat notes.md", "head -n 1 src/a.txt", "wc -l notes.md",
    "git status", "git log --oneline", "git diff", "grep x notes.md", "find src -name a.txt",
    "true", "whoami", "cat ../outside/o.txt", "cat secrets/key.txt", "sort notes.md", "date",
]  # fmt: skip
FORMS = [
    "{} && {}", "{} && {}", "{}; {}", "{} || {}", "{} | {}", "{}\n{}", "{} && {} && {}",
    "timeout 5 {}", "nice {}", "time {}", "nohup {}", "env {}", "command {}", "CI=1 {}",
    "NODE_ENV=test {}", "FOO=1 {}", 'bash -c "{}"', 'sh -c "{} && {}"', "({})", "cd src && {}",
    "{} > out.txt", "{} 2>&1", "{} > /dev/null", "{} 2>&1 | tail -n 1", "echo $({})",
    "if true; then {}; fi", "for i in 1; do {}; done", "echo a | xargs {}",
]  # fmt: skip
FILES = [
    "notes.md", "src/a.txt", "src/deep/b.txt", "docs/c.md", "lib/src/d.txt", "secrets/key.txt",
    "lib/secrets/key.txt", ".env", ".env.example", "src/.env", "../outside/o.txt",
    "../home/papers/p.md",
]  # fmt: skip
NEW_IN = ["", "src/", "src/deep/", "docs/", "lib/src/", "secrets/", ".vscode/", "../outside/"]


class Place(NamedTuple):
    root: Path
    home: Path
    programs: Path

    @classmethod
    def made_in(cls, folder):
        place = cls(folder / "project", folder / "home", folder / "programs")
        place.root.mkdir(parents=True)
        write(place.root, dict.fromkeys(FILES, "x\n"))
        write(place.programs, dict.fromkeys(STAND_INS, "#!/bin/sh\n"))
        for name in STAND_INS:
            (place.programs / name).chmod(0o755)
        subprocess.run(["git", "init", "-q", place.root], check=True)
        return place


def _commands(chance):
    """A few commands, so that a session's rules and calls often meet."""
    return chance.sample(WORK, 5) + chance.sample(LOOKING, 3)


def _prefix(chance, commands):
    words = chance.choice(commands).replace(" 'a b'", "").split()
    return " ".join(words[: chance.randint(1, len(words))])


def _shell_call(chance, commands):
    form = "{}" if chance.random() < 0.3 else chance.choice(FORMS)
    return "shell", form.format(*chance.choices(commands, k=3))


def _calls(chance, place, commands, count, share_of_files):
    calls = []
    for at in range(count):
        if chance.random() >= share_of_files:
            calls.append(_shell_call(chance, commands))
        elif chance.random() < 0.5:
            calls.append(("read", str((place.root / chance.choice(FILES)).resolve())))
        else:
            name = f"{chance.choice(NEW_IN)}new{at}.{chance.choice(['md', 'txt'])}"
            calls.append(("write", str((place.root / name).resolve())))
    return calls


def _claude_rule(chance, place, commands):
    if chance.random() < 0.6:
        prefix, (one, other) = _prefix(chance, commands), chance.sample(commands, 2)
        usual = [f"{prefix}:*", f"{prefix} *", f"{prefix}*", one]
        rare = [f"* {one.split()[-1]}", f"{one} && {other}", f"{prefix} * | {other}", "*"]
        return f"Bash({chance.choice(usual * 4 + rare)})"
    if chance.random() < 0.08:
        return chance.choice(["Read", "Edit", "Write", "Bash"])
    paths = [
        "src/**", "./src/**", "/src/**", "src/*", "**/src/**", "*.md", "**/*.txt", "docs/*.md",
        "secrets/**", "./secrets", ".env", "./.env", ".env*", "!.env.example", "**", "~/papers/**",
        f"/{place.root}/src/**", f"/{place.root.parent}/outside/**", f"{place.root}/docs/**",
    ]  # fmt: skip
    return f"{chance.choice(['Read', 'Edit'])}({chance.choice(paths)})"


def claude(chance, place, count):
    commands = _commands(chance)
    trust = {"projects": {str(place.root): {"hasTrustDialogAccepted": True}}}
    files = {"../home/.claude.json": json.dumps(trust)}
    for name in ("../home/.claude/settings", ".claude/settings", ".claude/settings.local"):
        permissions = {
            key: [_claude_rule(chance, place, commands) for _ in range(chance.randint(0, most))]
            for key, most in (("allow", 7), ("ask", 1), ("deny", 2))
        }
        if name.startswith(".."):  # Or else a classifier, which is a model, might decide.
            permissions["defaultMode"] = "default"
        if chance.random() < 0.15:
            permissions["defaultMode"] = chance.choice(["acceptEdits", "dontAsk", "default"])
        if chance.random() < 0.08:
            permissions["additionalDirectories"] = [str(place.root.parent / "outside")]
        is_void = chance.random() < 0.12 and not name.startswith("..")
        fault = {"cleanupPeriodDays": "soon"} if is_void else {}
        files[f"{name}.json"] = json.dumps({"permissions": permissions, **fault}, indent=1)
    return files, _calls(chance, place, commands, count, 0.35)


def codex(chance, place, count):
    commands = _commands(chance)
    files = {}
    for folder in ("../home/.codex", ".codex"):
        rules = []
        for _ in range(chance.randint(1, 4)):
            words = _prefix(chance, [*commands, "bash -c", "timeout 5", "env"]).split()
            if chance.random() < 0.2:
                words[-1] = [words[-1], "other"]
            decision = chance.choice(["allow", "prompt", "forbidden"])
            rules.append(f'prefix_rule(pattern={json.dumps(words)}, decision="{decision}")\n')
        if chance.random() < 0.06:
            rules.append('prefix_rule(pattern=["x"], decision="perhaps")\n')
        files[f"{folder}/rules/default.rules"] = "".join(rules)
        switches = {
            "approval_policy": ["on-request", "never"],
            "sandbox_mode": ["read-only", "workspace-write", "danger-full-access"],
        }
        chosen = (key for key in switches if chance.random() < 0.4)
        files[f"{folder}/config.toml"] = "".join(
            f'{key} = "{chance.choice(switches[key])}"\n' for key in chosen
        )
    trust = f'projects."{place.root}".trust_level = "trusted"\n'
    files["../home/.codex/config.toml"] += QUIET_CODEX + trust
    return files, _calls(chance, place, commands, count, 0)


def _gemini_rule(chance, commands):
    decision = chance.choice(["allow", "allow", "allow", "ask_user", "deny"])
    prefix = _prefix(chance, commands)
    subjects = [
        *[f'toolName = "run_shell_command"\ncommandPrefix = "{prefix}"'] * 8,
        f'toolName = "run_shell_command"\ncommandPrefix = ["{prefix}", "make"]',
        f'toolName = "run_shell_command"\ncommandPrefix = "{prefix}"\nallowRedirection = true',
        f'toolName = "run_shell_command"\ncommandRegex = "{prefix.split()[0]} .*(test|lint|a)"',
        'toolName = "run_shell_command"',
        'toolName = "write_file"',
        "toolName = ['read_file', 'write_file']\nargsPattern = 'src/'",
        f'toolName = "run_shell_command"\ncommandPrefix = "{prefix}"\nmodes = ["autoEdit"]',
    ]
    priority = chance.randint(0, 999)
    return f'[[rule]]\n{chance.choice(subjects)}\ndecision = "{decision}"\npriority = {priority}\n'


def gemini(chance, place, count):
    commands = _commands(chance)
    files = {"../home/.gemini/trustedFolders.json": json.dumps({str(place.root): "TRUST_FOLDER"})}
    for folder, base in (("../home/.gemini", QUIET_GEMINI), (".gemini", {})):
        settings = {"tools": {}, "general": {}} | json.loads(json.dumps(base))
        for key, often in (("allowed", 0.3), ("exclude", 0.15), ("core", 0.05)):
            if chance.random() < often:
                tools = [f"run_shell_command({_prefix(chance, commands)})" for _ in range(6)]
                settings["tools"][key] = chance.sample([*tools, "write_file", "read_file"], 4)
        if chance.random() < 0.08:
            settings["tools"]["confirmationRequired"] = ["run_shell_command"]
        if chance.random() < 0.15:
            settings["general"]["defaultApprovalMode"] = "auto_edit"
        files[f"{folder}/settings.json"] = json.dumps(settings, indent=1)
        for name in ("a", "b"):
            rules = [_gemini_rule(chance, commands) for _ in range(chance.randint(1, 4))]
            fault = "[[rule]\n" if chance.random() < 0.1 else ""
            files[f"{folder}/policies/{name}.toml"] = "\n".join(rules) + fault
    if chance.random() < 0.4:
        files[chance.choice([".geminiignore", ".gitignore"])] = "secrets/\n*.md\n!notes.md\n"
    return files, _calls(chance, place, commands, count, 0.25)


PAIRS = {"claude": claude, "codex": codex, "gemini": gemini}
