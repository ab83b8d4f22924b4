"""Evidence that needs generated material. The rest is in `tests/cases/SE*.yml`."""

import base64
import random
import string
import textwrap

import pytest

from support.cases import findings
from support.secrets import made_up_secret
from yamtam.checks.secrets.guesses import is_typed_by_hand
from yamtam.checks.secrets.hosts import names_a_real_server

RSA_MODULUS, EC_POINT = b"\x02\x82\x01\x01\x00", b"\x03\x42\x00\x04"


def severities(files):
    return [found.severity.label for found in findings(files)]


def pem(label, *parts):
    der = b"".join(parts) + random.Random(label).randbytes(400)
    lines = textwrap.wrap(base64.b64encode(der).decode(), 64)
    return "\n".join([f"-----BEGIN {label}-----", *lines, f"-----END {label}-----\n"])


def common_name(name):
    return b"\x55\x04\x03\x0c" + bytes([len(name)]) + name


@pytest.mark.parametrize("mark", [RSA_MODULUS, EC_POINT])
@pytest.mark.parametrize(
    ("names", "same_pair", "severity"),
    [
        (common_name(b"localhost"), True, "low"),
        (common_name(b"api.example.com"), True, "low"),
        (common_name(b"localhost"), False, "critical"),
        (common_name(b"shop.acme.io"), True, "critical"),
        (common_name(b"kube-apiserver") + b"\x82\x09localhost", True, "critical"),
    ],
)
def test_a_key_is_judged_by_its_own_certificate(mark, names, same_pair, severity):
    number, other = (mark + random.Random(seed).randbytes(64) for seed in range(2))
    files = {
        "tls/a.key": pem("PRIVATE KEY", number),
        "public/b.crt": pem("CERTIFICATE", names, number if same_pair else other),
    }
    assert severities(files) == [severity]


def test_a_key_that_someone_typed_is_low():
    rng = random.Random(0)
    kinds = [string.ascii_lowercase, string.ascii_uppercase, string.digits] * 12
    typed = "sk-ant-api03-" + "".join(map(rng.choice, kinds))
    assert severities({"app.yml": f"key: {typed}\n"}) == ["low"]


@pytest.mark.parametrize("kind", ["anthropic", "github", "aws", "slack", "google", "password"])
def test_generated_values_are_seldom_taken_for_typed_ones(kind):
    rng = random.Random(kind)
    assert sum(is_typed_by_hand(made_up_secret(kind, rng)) for _ in range(5000)) <= 2


@pytest.mark.parametrize(
    ("text", "is_real"),
    [
        ("root@47.93.18.206", True),
        ("root@10.4.18.206", False),
        ("root@123.45.67.89", False),
        ("postgres.qhzvkwpxrmtjcbnldgfs@aws-0-eu-west-1.pooler.supabase.com", True),
        ("postgres@db.abcdefghijklmnopqrst.supabase.co", False),
        ("Chrome/120.0.0.0", False),
        ("owner@ep-quiet-lake-a7k2m9zq-pooler.eu-west-2.aws.neon.tech", True),
        ("owner@ep-quiet-lake-123456.eu-west-2.aws.neon.tech", False),
    ],
)
def test_which_servers_are_real(text, is_real):
    assert names_a_real_server(text) == is_real


@pytest.mark.parametrize(("lines", "expected"), [(3, []), (None, ["critical"])])
def test_a_key_that_is_shorter_than_it_says_is_no_key(lines, expected):
    whole = pem("RSA PRIVATE KEY", b"\x30\x82\x04\xa4", random.Random(0).randbytes(788))
    assert severities({"key.yml": "\n".join(whole.split("\n")[:lines])}) == expected


@pytest.mark.parametrize(("name", "severity"), [("KEY_PLACEHOLDER", "low"), ("KEY", "critical")])
def test_a_key_that_a_form_shows_as_its_hint(name, severity):
    text = f"const {name} = `\n{made_up_secret('private-key', random.Random(0))}`;\n"
    assert severities({"form.tsx": text}) == [severity]
