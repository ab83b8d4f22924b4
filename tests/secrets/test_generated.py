"""Generated values in live code: found whatever their alphabet, and never lowered by company."""

import json
import random
import shlex
import string
import urllib.parse
from xml.sax.saxutils import escape

import pytest

from support.disk import audit, commit_all, git, write
from support.guard import event, send_to_process
from support.secrets import ALNUM

ALPHABETS = {
    "letters and digits": ALNUM,
    "a few symbols": ALNUM + "!@#$%^&*",
    "many symbols": ALNUM + "!@#$%^&*()-_=+[]{}<>?.,;:",
    "Django's": string.ascii_lowercase + string.digits + "!@#$%^&*(-_=+)",
    "every symbol": ALNUM + string.punctuation,
}
FORMATS = {
    "settings.py": lambda value: f"DB_PASSWORD = {value!r}",
    "config.json": lambda value: f'"dbPassword": {json.dumps(value)},',
    "app.yml": lambda value: "password: '{}'".format(value.replace("'", "''")),
    "app.toml": lambda value: f"password = {json.dumps(value)}",
    ".env": lambda value: f"DB_PASSWORD={value}",
    "app.properties": lambda value: f"db.password={value}",
    "pom.xml": lambda value: f"<password>{escape(value)}</password>",
    "run.sh": lambda value: "export DB_PASSWORD=" + shlex.quote(value.replace("'", "")),
    "db.cfg": lambda value: f"url = postgres://app:{urllib.parse.quote(value, '')}@db.acme.io/a",
}
EACH = 200


def serious_lines(report):
    findings = (f for f in report["findings"] if f["severity"] not in ("info", "low"))
    return {(f["file"], f["line"]) for f in findings if f["id"].startswith(("SE", "AU"))}


@pytest.mark.parametrize("alphabet", ALPHABETS)
@pytest.mark.parametrize(("length", "most_missed"), [(16, 0.02), (20, 0.005), (50, 0.01)])
def test_random_passwords_are_found(root, alphabet, length, most_missed):
    rng = random.Random(f"{alphabet} {length}")
    if "'" in ALPHABETS[alphabet]:
        most_missed += 0.01  # Without quotes of its own, one that starts with a quote is broken.
    for path, line in FORMATS.items():
        values = ("".join(rng.choices(ALPHABETS[alphabet], k=length)) for _ in range(EACH))
        (root / path).write_text("".join(f"{line(value)}\n" for value in values))
    found = serious_lines(audit(root))
    assert len(found) >= EACH * len(FORMATS) * (1 - most_missed)
    for path in FORMATS:
        assert sum(file == path for file, _ in found) >= EACH * (0.99 - 3 * most_missed), path


def test_code_and_templates_with_symbols_are_no_passwords(root):
    values = [
        r"^(?=.*[A-Z])(?=.*\d)[\w!@#$%]{8,64}$",
        "${DB_PW:-${PG_PW2}}",
        "{{cfg.db.pw|b64dec}}",
        "$(pwgen|md5sum)",
        "%(db_pw2)s-%(salt)s",
        "#{ENV['DB_PW2']}",
        "<%=@cfg[:db_pw]%>",
        "!@#$%^&*()_+-=[]{}",
        "$DB_PW1$DB_PW2$DB_PW3",
        "{SSHA}$1:$2:$3:$4",
        "get_pw(cfg,'db2')",
        "[^A-Za-z0-9!@#]+",
    ]
    for path, line in FORMATS.items():
        (root / path).write_text("".join(f"{line(value)}\n" for value in values[:-2]))
    (root / "db.cfg").unlink()  # Escaped for a URL, a template is none any more.
    (root / "more.yml").write_text("".join(f"password: {value}\n" for value in values))
    assert serious_lines(audit(root)) == set()


@pytest.mark.parametrize(
    ("path", "line"),
    [
        ("settings.py", 'SERVICE_{}_TOKEN = "<<alnum:32>>"'),
        ("appsettings.json", '"service{}Password": "<<secret:password>>",'),
        ("services.yml", "- password: <<secret:password>> # {}"),
        ("keys.js", 'const key{} = "<<secret:private-key-json>>";'),
    ],
)
def test_neither_a_count_nor_a_licence_lowers_them(root, path, line):
    write(root, {"LICENSE": "", "CONTRIBUTING.md": ""})
    write(root, {path: "\n".join(map(line.format, range(9)))})
    commit_all(root)
    assert serious_lines(audit(root)) == {(path, number) for number in range(1, 10)}


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("lib.rs", '#[cfg(test)]\nmod tests;\nconst API_KEY: &str = "<<alnum:32>>";'),
        ("lib.rs", '#[cfg(test)]\nmod tests {\n}\nconst API_KEY: &str = "<<alnum:32>>";'),
        (
            "app.py",
            'FORMS = "[A-Z]{2}", "[0-9]{5}", "[a-z]{3}"\n'
            'KEYS = "<<secret:github>>", "<<secret:npm>>"\nPAY = "<<secret:stripe>>"',
        ),
        ("app.yml", 'api_key: "<<alnum:2000>>"'),
        ("run.sh", "curl " + "-H 'Accept: text/plain' " * 40 + "-u app:<<secret:password>> $URL"),
        ("run.sh", 'curl -u "<<alnum:24>>:" https://billing.acme.io'),
        ("mail.xml", "<password>\n  <<secret:password>>\n</password>"),
        ("mail.yml", "kind: Secret\nstringData:\n  appId: <<hex:32>>\n  relay: <<alnum:20>>"),
    ],
)
def test_nothing_else_in_the_file_hides_the_last_value(root, path, text):
    write(root, {path: text})
    last = text.count("\n", 0, text.rindex("<<")) + 1
    assert max(serious_lines(audit(root))) == (path, last)


def test_the_guard_stops_a_commit_of_many_secrets(root):
    write(root, {"LICENSE": "", "CONTRIBUTING.md": ""})
    commit_all(root)
    write(root, {"settings.py": "".join(f'S{n}_TOKEN = "<<alnum:32>>"\n' for n in range(6))})
    git(root, "add", "-A")
    run = send_to_process(event(root, "git commit -m Settings"))
    assert run.returncode == 2
    assert "settings.py:1" in run.stderr
