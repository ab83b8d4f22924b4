import base64
import json
import random
import re
import string

import pytest

from support.cases import findings, serious
from support.secrets import expand, made_up_secret
from yamtam.checks.secrets.providers import crc32_base62, formats
from yamtam.checks.secrets.values import literal_secret

PIECE = re.compile(r"(\(\?:.*?\)|\[.*?\]|\\.|.)(?:\{(\d+)(?:,\d+)?\}|(\?))?")
each_format = pytest.mark.parametrize("shape", formats(), ids=lambda shape: shape.what)


def shortest_match(pattern, choose):
    """Knows just the regex syntax that the formats use."""
    text = ""
    for atom, count, optional in PIECE.findall(pattern):
        for _ in range(0 if optional else int(count or 1)):
            if atom.startswith("("):
                text += shortest_match(atom[3:-1], choose)
            else:
                text += choose([c for c in string.printable if re.fullmatch(atom, c)])
    return text


def value_of(shape, mark, choose):
    return shortest_match(shape.before, choose) + mark + shortest_match(shape.after, choose)


def found_in(value, shape):
    text = f"# {shape.near}\n- {value}\n"
    return [(f.rule, f.span.of(text)) for f in serious(findings({"notes.yml": text}))]


def test_eighty_formats_rest_on_their_providers_own_word():
    assert len({shape.what for shape in formats() if shape.source}) >= 80


@each_format
def test_a_generated_value_is_found(shape):
    for mark in shape.marks:
        value = value_of(shape, mark, random.Random(mark).choice)
        if shape.checksum:
            value = value[:-6] + crc32_base62(value[len(mark) : -6])
        assert found_in(value, shape) == [(shape.rule, value)]


@each_format
def test_placeholders_are_quiet(shape):
    for mark in shape.marks:
        filler = value_of(shape, mark, lambda options: "x" if "x" in options else options[0])
        for value in (filler, f"{mark}...", f"{mark}<your-key>", f"{mark}your_key_goes_here" * 3):
            assert found_in(value, shape) == []


def test_a_wrong_checksum_is_not_a_token():
    token = made_up_secret("github", random.Random(1))
    assert literal_secret("", token)
    assert not literal_secret("", token[:10] + token[11:9:-1] + token[12:])


@pytest.mark.parametrize("kind", ["anthropic", "openai", "aws", "slack", "google", "password"])
def test_random_values_are_seldom_taken_for_placeholders(kind):
    rng = random.Random(kind)
    found = [literal_secret("password", made_up_secret(kind, rng)) for _ in range(1000)]
    assert found.count(None) <= 3


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("API_KEY", "{}"),
        ("PGPASSWORD", "{}"),
        ("X-Api-Key", "{}"),
        ("--token", "{}"),
        ("Authorization", "Bearer {}"),
        ("", "Authorization: Bearer {}"),
        ("", "--api-key={}"),
        ("", "postgresql://orders:{}@db.example.com/orders"),
        ("", "https://mcp.example.com/sse?apiKey={}&profile=1"),
        ("", "Server=db;User Id=orders;Password={};Encrypt=true"),
    ],
)
def test_the_place_of_a_literal_in_a_config_value(name, value):
    secret = made_up_secret("password", random.Random(0))
    assert literal_secret(name, value.format(secret)).of(value.format(secret)) == secret
    for reference in (
        "${ORDERS_KEY_2}",
        "$ORDERS_KEY_2",
        "${env:ORDERS_KEY_2}",
        "${input:ordersKey2}",
        "{env:ORDERS_KEY_2}",
        "${{ secrets.ORDERS_KEY_2 }}",
        "%ORDERS_KEY_2%",
        "<ordersKey2>",
        "YOUR_ORDERS_KEY_2",
    ):
        assert literal_secret(name, value.format(reference)) is None


def web_token(claims):
    parts = [b'{"alg":"HS256"}', json.dumps(claims).encode(), random.Random(0).randbytes(32)]
    return ".".join(base64.urlsafe_b64encode(part).decode().rstrip("=") for part in parts)


@pytest.mark.parametrize(
    ("claims", "severities"),
    [
        ({"role": "service_role", "iat": 1700000000, "exp": 2015360000}, ["high"]),
        ({"role": "anon", "iat": 1700000000, "exp": 2015360000}, []),
        ({"role": "service_role", "iss": "supabase-demo"}, []),
        ({"sub": "orders"}, ["medium"]),
        ({"sub": "orders", "iat": 1700000000, "exp": 1700003600}, ["low"]),
        ({"sub": "orders", "iat": 1600000000, "exp": 1700000000}, ["low"]),
        ({"sub": "orders", "iat": 1800000000, "exp": 1800604800}, ["low"]),
        ({"sub": "orders", "iat": 1800000000, "exp": 1900000000}, ["medium"]),
    ],
)
def test_a_web_token_is_judged_by_its_claims(claims, severities):
    token = web_token(claims)
    assert [f.severity.label for f in findings({"app.yml": f"token: {token}\n"})] == severities


@pytest.mark.parametrize(("project", "severity"), [({"ref": "qhzkwpmd"}, "medium"), ({}, "info")])
def test_only_a_hosted_projects_service_key_matters_in_a_test(project, severity):
    token = web_token({"role": "service_role", **project})
    found = findings({"tests/compose.yml": f"SERVICE_KEY: {token}\n"})
    assert [f.severity.label for f in found] == [severity]


@pytest.mark.parametrize(("maker", "severity"), [("", "medium"), ("SIGSTORE ", "low")])
def test_an_encrypted_key_weighs_by_how_hard_it_is_to_unlock(maker, severity):
    key = expand("<<secret:private-key>>").replace("PRIVATE KEY", f"ENCRYPTED {maker}PRIVATE KEY")
    assert [f.severity.label for f in findings({"signing.key": key})] == [severity]
