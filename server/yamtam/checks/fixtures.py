"""A test's data, and what an installed library brings along. Nobody starts an agent among them."""

from yamtam.text.regex import deferred

_FIXTURE = deferred(r"(?:^|/)(?:_*fixtures?_*|testdata|site-packages)(?:/|$)")


def is_fixture(path: str) -> bool:
    return bool(_FIXTURE.search(path))
