import os

import pytest

from yamtam import knowledge


@pytest.fixture
def load(root, monkeypatch):
    """Loads the topic `t` from a scratch catalog, as a new process would."""
    (root / "t").mkdir()
    monkeypatch.setattr(knowledge, "folder", lambda: str(root))
    monkeypatch.setattr(knowledge, "_compiled_folder", knowledge._compiled_folder.__wrapped__)
    return lambda *more: knowledge.load.__wrapped__("t", *more)


def test_compiled_data_follows_its_source_and_survives_damage(root, load):
    (root / "t/a.yml").write_text("n: 1")
    assert load() == load() == {"a": {"n": 1}}
    (root / "t/a.yml").write_text("n: 22")
    assert load() == {"a": {"n": 22}}
    (compiled,) = (root / "__pycache__").iterdir()
    compiled.write_bytes(compiled.read_bytes()[:9])
    assert load() == {"a": {"n": 22}}


def test_a_read_only_install_compiles_into_the_users_cache(root, home, load, monkeypatch):
    (root / "t/a.yml").write_text("n: 1")
    monkeypatch.setattr(os, "access", lambda *_: False)
    assert load() == {"a": {"n": 1}}
    assert (os.listdir(root), len(os.listdir(home / "cache/yamtam/catalog"))) == (["t"], 1)


def test_data_is_prepared_only_when_it_is_compiled(root, load):
    (root / "t/a.yml").write_text("n: 1")
    calls = []

    def counted(files):
        calls.append(files)
        return {"count": len(files)}

    assert load(counted) == load(counted) == {"count": 1}
    assert calls == [{"a": {"n": 1}}]


def test_broken_yaml_is_named(root, load):
    (root / "t/a.yml").write_text("n: [")
    with pytest.raises(knowledge.DataError, match=r"^rules/t/a\.yml: "):
        load()
