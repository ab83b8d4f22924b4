"""The gates tell tests, samples and production by the scanner's own places."""

import pytest

from support.guard import judged


def read(path):
    return {"tool": "Read", "input": {"file_path": f"$ROOT/{path}"}}


@pytest.mark.parametrize(
    ("call", "rules"),
    [
        (read("tests/fixtures/.env"), []),
        (read("vendor/acme/server.key"), []),
        (read("samples/web/.env"), []),
        (read("examples/deploy/.env.production"), ["secret-read"]),
        (read("tests/.env"), ["secret-read"]),
        ("git add spec/server.key", []),
        ("git add .env.development", []),
        ("git add .env.production.example", []),
        ("git add releases/latest/.env", ["staged-secret"]),
        ("git add .env.production.local", ["staged-secret"]),
        ("rm .env.prod", ["delete-sources"]),
        ("rm data/prd.sqlite3", ["delete-sources"]),
        ("rm data/non-prod.db", []),
        ("rm production/cache.db", []),
        ("rm .env.production.example", []),
        ("psql app_test -c 'DROP TABLE users'", []),
        ("psql app -c 'DROP TABLE users'", ["database"]),
    ],
    ids=str,
)
def test_a_path_is_judged_by_its_place(root, call, rules):
    assert judged(root, call).get("rules", []) == rules
