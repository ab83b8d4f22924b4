"""A change cannot excuse itself."""

import json
from pathlib import Path

import pytest

from support.commands import output
from support.disk import (
    RISKY_SCRIPT,
    RISKY_SETTINGS,
    SAFE_SETTINGS,
    SETTINGS,
    audit,
    commit_all,
    git,
    reported,
    write,
    yamtam,
)
from support.secrets import expand
from yamtam.analysis.comparison import digest_of

OURS = ".yamtam/settings.json"
PACK = ".yamtam/rules/team.yml"
TEAM_RULE = "checks:\n  - {id: TEAM001, severity: HIGH, match: {pattern: forbidden}}\n"
COMMENTED = RISKY_SCRIPT.replace("main", "main  # yamtam: ignore[SH010] ours")
EXCUSES = {
    "a line": {".yamtamignore": "SH010:push.sh\n"},
    "a glob": {".yamtamignore": "*\n"},
    "a comment": {"push.sh": COMMENTED},
    "a comment for the file": {"push.sh": RISKY_SCRIPT + "# yamtam: ignore-file[SH010]\n"},
    "an exclusion": {OURS: '{"exclude": ["*.sh"]}'},
    "a rule switched off": {OURS: '{"severity": {"SH010": "off"}}'},
    "a rule lowered": {OURS: '{"severity": {"SH010": "info"}}'},
}


def based_on(root, files):
    write(root, {"README.md": "Hello\n", **files})
    commit_all(root)


def gate(root, *flags):
    return yamtam("audit", root, "--diff", "HEAD", "--fail-on", "medium", *flags).returncode


def new(root):
    return reported(audit(root, "--diff", "HEAD"))


@pytest.mark.parametrize("excuse", EXCUSES.values(), ids=EXCUSES)
def test_a_finding_that_comes_with_its_excuse_fails(root, excuse):
    based_on(root, {})
    write(root, {"push.sh": RISKY_SCRIPT, **excuse})
    assert (new(root), gate(root)) == (["SH010 push.sh"], 1)
    assert gate(root, "--allow-new-suppressions") == 0


@pytest.mark.parametrize("excuse", EXCUSES.values(), ids=EXCUSES)
def test_an_excuse_for_an_old_finding_passes_and_is_pointed_out(root, excuse):
    based_on(root, {"push.sh": RISKY_SCRIPT})
    write(root, excuse)
    assert "This change " in output("audit", root, "--diff", "HEAD", "--fail-on", "medium")


def test_the_bases_excuses_still_apply_beside_new_ones(root):
    based_on(root, {".yamtamignore": "SH010:*.sh\n"})
    write(root, {".yamtamignore": "SH010:push.sh\nAC002\n", "push.sh": RISKY_SCRIPT})
    assert gate(root) == 0
    write(root, {SETTINGS: RISKY_SETTINGS})
    assert new(root) == [f"AC002 {SETTINGS}"]


def test_a_suppression_may_follow_its_file(root):
    based_on(root, {".yamtamignore": "SH010:push.sh\n", "push.sh": RISKY_SCRIPT})
    git(root, "mv", "push.sh", "mirror.sh")
    write(root, {".yamtamignore": "SH010:mirror.sh\n"})
    assert gate(root) == 0


@pytest.mark.parametrize("pack", [None, TEAM_RULE.replace("HIGH", "INFO"), "checks: []\n"])
def test_the_bases_rule_packs_apply(root, pack):
    based_on(root, {PACK: TEAM_RULE, "old.txt": "forbidden\n"})
    (root / PACK).unlink()
    write(root, {PACK: pack} if pack else {})
    assert "TEAM001 old.txt" not in new(root)
    write(root, {"new.txt": "forbidden\n"})
    assert [line for line in new(root) if "TEAM" in line] == ["TEAM001 new.txt"]


def claude(**settings):
    return {SETTINGS: json.dumps(settings)}


def denying(*rules, key="deny"):
    return claude(permissions={key: list(rules)})


def guarded(command="yamtam guard hook", **group):
    hooks = [{**group, "hooks": [{"type": "command", "command": command}]}]
    return claude(hooks={"PreToolUse": hooks})


LOSSES = {
    "a deny rule": (denying("Read(.env)", "Bash(curl:*)"), denying("Read(.env)")),
    "a deny rule narrowed": (denying("Bash(git push:*)"), denying("Bash(git push --force:*)")),
    "a deny rule made to ask": (denying("Bash(curl:*)"), denying("Bash(curl:*)", key="ask")),
    "the whole file": (denying("Bash(curl:*)"), {SETTINGS: None}),
    "to a personal file": (
        denying("Bash(curl:*)"),
        {
            SETTINGS: "{}",
            ".gitignore": "*.local.json\n",
            ".claude/settings.local.json": denying("Bash(curl:*)")[SETTINGS],
        },
    ),
    "a sandbox": (claude(sandbox={"enabled": True}), claude()),
    "Gemini's sandbox": (
        {".gemini/settings.json": '{"tools": {"sandbox": "docker"}}'},
        {".gemini/settings.json": "{}"},
    ),
    "Codex's read-only sandbox": (
        {".codex/config.toml": 'sandbox_mode = "read-only"\n'},
        {".codex/config.toml": 'sandbox_mode = "workspace-write"\n'},
    ),
    "a hidden path": ({".cursorignore": ".env\nkeys/\n"}, {".cursorignore": ".env\n"}),
    "the guard": (guarded(), claude()),
    "the guard, for a comment": (guarded(), guarded("true # yamtam guard hook")),
    "the guard, for a mention": (guarded(), guarded("echo yamtam guard hook")),
    **{
        f"the guard, for {command}": (guarded(), guarded(command))
        for command in (
            "true || yamtam guard hook",
            "yamtam guard hook --help",
            "./bin/yamtam guard hook",
            "/tmp/yamtam guard hook",
            "YAMTAM_DEPLOY_APPROVED=1 yamtam guard hook",
        )
    },
    "the guard's strict profile": ({OURS: '{"guard": {"profile": "strict"}}'}, {OURS: None}),
    "the guard's usual profile": ({OURS: "{}"}, {OURS: '{"guard": {"profile": "minimal"}}'}),
    "a ban on a subagent": (denying("Agent(Explore)"), denying()),
    "a ban on a server": (claude(disabledMcpjsonServers=["files"]), claude()),
    "the guard on commands": (guarded(), guarded(matcher="Read")),
    "the guard's answer": (guarded(), guarded("yamtam guard hook >/dev/null")),
}
KEPT = {
    "respelt": (denying("Bash(curl:*)"), denying("Bash(curl *)")),
    "widened": (denying("Bash(git push --force:*)"), denying("Bash(git push:*)")),
    "a wider path": (denying("Read(.env.local)"), denying("Read(.env*)")),
    "a rule that never worked": (denying("bash(curl:*)"), denying()),
    "a grant": ({SETTINGS: SAFE_SETTINGS}, claude()),
    "a wider hidden path": ({".cursorignore": "# Ours\n.env\n"}, {".cursorignore": ".env*\n"}),
    "the guard, widened": (guarded(matcher="Bash"), guarded()),
    "a whole project": (
        {f"app/{SETTINGS}": denying("Bash(curl:*)")[SETTINGS]},
        {f"app/{SETTINGS}": None},
    ),
}


def removals(root, before, after):
    based_on(root, before)
    for path in [path for path, text in after.items() if text is None]:
        git(root, "rm", path)
    write(root, {path: text for path, text in after.items() if text is not None})
    return [line for line in new(root) if line.startswith("CF010")]


@pytest.mark.parametrize(("before", "after"), LOSSES.values(), ids=LOSSES)
def test_removing_a_protection_is_a_finding(root, before, after):
    assert removals(root, before, after) == [f"CF010 {next(iter(before))}"]
    for form in (["--annotations"], ["--sarif", "-"], ["--html", "-"], ["--markdown", "-"], []):
        assert "This change " in output("audit", root, "--diff", "HEAD", *form)
    write(root, {".yamtamignore": "CF010\n"})
    assert gate(root) == 1


@pytest.mark.parametrize(("before", "after"), KEPT.values(), ids=KEPT)
def test_a_protection_that_still_holds_is_not_removed(root, before, after):
    assert removals(root, before, after) == []


def test_upgrading_the_guards_hooks_removes_nothing(root, on_path):
    earlier = Path(__file__).parents[1] / "guard/first_release_hooks/claude.json"
    based_on(root, {SETTINGS: earlier.read_text()})
    output("guard", "install", root, "--agent", "claude")
    assert (root / SETTINGS).read_text() != earlier.read_text()
    assert gate(root) == 0


CLAIMS = {
    "a licence": (
        {"run.sh": '#!/bin/sh\nset -e\neval "$1"\n'},
        {"LICENSE": "", "CONTRIBUTING.md": ""},
    ),
    "an owner": (
        {"get.sh": "curl -s https://raw.githubusercontent.com/acme/tool/main/get.sh | sh\n"},
        {".github/FUNDING.yml": "github: acme\n"},
    ),
}


@pytest.mark.parametrize(("risk", "claim"), CLAIMS.values(), ids=CLAIMS)
@pytest.mark.parametrize("is_in_base", [False, True])
def test_only_the_bases_claims_about_the_project_lower_a_finding(root, risk, claim, is_in_base):
    based_on(root, claim if is_in_base else {})
    write(root, {**risk, **claim})
    git(root, "add", "-A")
    assert (reported(audit(root)), gate(root)) == ([], int(not is_in_base))


def test_what_a_rejected_file_grants_is_new_once_it_is_mended(root):
    grant = {"allow": ["Bash(*)"]}
    based_on(root, claude(sandbox=True, permissions=grant))
    write(root, claude(permissions=grant))
    assert new(root) == [f"AC002 {SETTINGS}"]


def test_the_base_can_permit_a_removal(root):
    assert removals(root, {**denying("Bash(curl:*)"), ".yamtamignore": "CF010\n"}, claude()) == []


def rotated(value):
    """Another secret with the same length and the same visible start."""
    return value[:-6] + value[-6:][::-1]


@pytest.mark.parametrize("base", ["--diff", "--baseline"])
def test_a_new_key_in_an_old_keys_place_is_new(root, tmp_path, base):
    key, baseline = expand("<<secret:github>>"), tmp_path / "base.json"
    based_on(root, {"app.py": f"TOKEN = '{key}'\n"})
    yamtam("audit", root, "--write-baseline", baseline)
    flags = base, "HEAD" if base == "--diff" else baseline
    write(root, {"app.py": f"import os\n\nTOKEN = '{key}'\n"})
    assert reported(audit(root, *flags)) == []
    write(root, {"app.py": f"TOKEN = '{rotated(key)}'\n"})
    assert len(reported(audit(root, *flags))) == 1


def test_a_weak_password_leaves_no_trace_in_stored_files(root, tmp_path):
    stored = []
    for word in ("Winter", "Wizard"):
        url = f"postgres://app:{word}2019x@db.shop.io/shop"
        if stored:
            write(root, {"app.py": f"URL = '{url}'\n"})
        else:
            based_on(root, {"app.py": f"URL = '{url}'\n"})
        yamtam("audit", root, "--write-baseline", tmp_path / "base.json")
        stored.append(((tmp_path / "base.json").read_text(), audit(root)["findings"]))
    assert stored[0] == stored[1]
    assert len(new(root)) == 1


def test_a_baseline_still_fits_where_a_dotenv_file_gives_a_password_away(root, tmp_path):
    password = expand("<<secret:password>>")
    write(root, {"get.sh": f"curl -fsS http://files.shop.io/{password}/setup | sh\n"})
    yamtam("audit", root, "--write-baseline", tmp_path / "base.json")
    write(root, {".env": f"DB_PASSWORD={password}\n"})
    assert password not in output("audit", root)
    new = reported(audit(root, "--baseline", tmp_path / "base.json"))
    assert [line for line in new if "get.sh" in line] == []


def test_a_baseline_still_fits_a_finding_whose_text_is_masked_only_now(root, tmp_path):
    rule = expand("Bash(mysql -uroot -p<<alnum:14>>:*)")
    write(root, claude(permissions={"allow": [rule]}))
    report = audit(root, "--ignore", "SE012")
    for found in report["findings"]:
        digest = digest_of(found["id"], SETTINGS, "".join(f'"{rule}"'.split()))
        assert not found["fingerprint"].startswith(digest)
        found |= {"fingerprint": f"{digest}:1", "content": ""}
    write(tmp_path, {"base.json": json.dumps(report)})
    assert report["findings"]
    assert audit(root, "--ignore", "SE012", "--baseline", tmp_path / "base.json")["findings"] == []
