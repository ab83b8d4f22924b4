"""Every trait that `rules/` names is a member of `Trait`."""

import pytest

from yamtam import knowledge
from yamtam.model.effects import Origin
from yamtam.model.traits import Trait


def named_under(keys, data):
    if isinstance(data, dict):
        for key, value in data.items():
            if key in keys:
                yield from [value] if isinstance(value, str) else value
            else:
                yield from named_under(keys, value)
    elif isinstance(data, list):
        for item in data:
            yield from named_under(keys, item)


@pytest.mark.parametrize(
    ("topic", "part", "keys"),
    [
        ("commands", "commands", ("traits", "context", "kind")),
        ("agents", "commands", ("traits", "context")),
        ("permissions", "actions", ("traits",)),
        ("guard", "effects", ("any", "all")),
        ("shell", "paths", ("persistent",)),
    ],
)
def test_no_table_names_an_unknown_trait(topic, part, keys):
    files = knowledge.load(topic)
    tables = [files[part]] if part in files else [file.get(part) for file in files.values()]
    named = set(named_under(keys, tables))
    assert named
    assert named - {*Trait, *(Origin if topic == "guard" else ())} == set()
