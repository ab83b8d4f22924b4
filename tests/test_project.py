"""The project as a user gets it."""

import ast
import json
import os
import shutil
import subprocess
import sys
import sysconfig
from collections import Counter
from importlib import import_module
from pathlib import Path

from support.disk import audit, commit_all, reported
from yamtam.text.regex import deferred

CHECKOUT = Path(__file__).parents[1]
DEMO = CHECKOUT / "docs/demo"


def test_the_demo_scores_nothing():
    assert audit(DEMO)["score"] == 0


def test_this_repository_is_clean():
    assert reported(audit(CHECKOUT)) == []


def test_ci_runs_the_readmes_test_command():
    command = (CHECKOUT / ".ci/run").read_text().splitlines()[-1]
    assert command in (CHECKOUT / "README.md").read_text().splitlines()


def test_an_install_from_git_is_complete_and_works_elsewhere(root, tmp_path):
    leftovers = shutil.ignore_patterns("__pycache__", "*.egg-info", "README.md")
    for name in ("server", "rules"):
        shutil.copytree(CHECKOUT / name, root / name, ignore=leftovers)
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(CHECKOUT / name, root)
    commit_all(root)
    target = tmp_path / "installed"
    pip = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--no-build-isolation",
        "--no-index",
    ]
    subprocess.run([*pip, "--no-compile", "--target", target, f"git+{root.as_uri()}"], check=True)

    def files(folder):
        return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}

    expected = files(root / "server/yamtam") | {f"catalog/{name}" for name in files(root / "rules")}
    assert files(target / "yamtam") == expected
    # -S keeps the editable install out; the dependencies are put back by hand.
    paths = [str(target), sysconfig.get_path("purelib"), sysconfig.get_path("platlib")]
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(paths)}
    command = [sys.executable, "-S", target / "bin/yamtam", "audit", DEMO, "--json"]
    report = json.loads(subprocess.check_output(command, cwd=tmp_path, env=environment))
    assert report["findings"] == audit(DEMO)["findings"]


def test_no_two_classes_share_a_name():
    sources = (path.read_text(encoding="utf-8") for path in CHECKOUT.glob("server/**/*.py"))
    nodes = (node for source in sources for node in ast.walk(ast.parse(source)))
    names = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef))
    assert len(names) > 100
    assert [name for name, count in names.items() if count > 1] == []


def test_every_deferred_regex_compiles():
    modules = (
        import_module(".".join(path.relative_to(CHECKOUT / "server").with_suffix("").parts))
        for path in CHECKOUT.glob("server/yamtam/**/*.py")
        if "deferred(" in path.read_text(encoding="utf-8")
    )
    kind = type(deferred(""))
    patterns = [one for module in modules for one in vars(module).values() if type(one) is kind]
    assert len(patterns) > 100
    assert all(pattern.pattern for pattern in patterns)
