"""A test's data, and what an installed library brings along. Nobody starts an agent among them."""

import re

_FIXTURE = re.compile(r"(?:^|/)(?:_*fixtures?_*|testdata|site-packages)(?:/|$)")


def is_fixture(path: str) -> bool:
    return bool(_FIXTURE.search(path))
