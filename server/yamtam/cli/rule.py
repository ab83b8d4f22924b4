"""`yamtam rule`: add, list, remove and import the project's own rules."""

import argparse
import os
import sys
from collections.abc import Iterable
from typing import Any
from urllib.parse import unquote

from yamtam.analysis.packs.reading import SEVERITIES
from yamtam.cli.common import (
    Actions,
    add_json_argument,
    add_target_argument,
    confirm,
    print_json,
    print_lines,
    say,
)
from yamtam.cli.main import UsageError
from yamtam.cli.placements import add_writing_arguments
from yamtam.report.style import Style
from yamtam.setup.files import users_file
from yamtam.setup.linting import lint
from yamtam.setup.packs import (
    PackFile,
    add_rule,
    import_pack,
    pack_path,
    project_packs,
    remove_rule,
)
from yamtam.syntax.changes import Value
from yamtam.text.display import counted, listed, quote
from yamtam.text.source import Source
from yamtam.workspace.clone import without_credentials
from yamtam.workspace.reading import decode

_TEXTS = ("id", "pattern", "path", "description", "reason", "fix")


def configure(parser: argparse.ArgumentParser) -> None:
    actions = Actions(parser)
    add = actions.add("add", _add, "add a rule to a pack")
    _configure_add(add)
    add_json_argument(actions.add("list", _list, "list the project's own rules"))
    remove = actions.add("remove", _remove, "remove a rule from its pack", "id")
    copy = actions.add("import", _import, "copy a pack into the project")
    copy.add_argument("origin", metavar="FILE|URL")
    copy.add_argument("--name", help="the pack's name here; default: the file's")
    copy.add_argument("--force", action="store_true", help="replace a pack of that name")
    copy.add_argument("--timeout", metavar="SECONDS", type=seconds, default=30, help="default: 30")
    for writing in (add, remove, copy):
        add_writing_arguments(writing)
    for action in actions.parsers.choices.values():
        add_target_argument(action, "--dir")


def _configure_add(add: argparse.ArgumentParser) -> None:
    add.add_argument("--id", required=True, help="letters, digits, - and _")
    levels = "critical, high, medium, low or info"
    add.add_argument(
        "--severity",
        metavar="LEVEL",
        required=True,
        type=str.lower,
        choices=SEVERITIES,
        help=levels,
    )
    add.add_argument("--pattern", metavar="REGEX", required=True, help="in RE2's syntax")
    add.add_argument(
        "--target", metavar="GLOB", action="append", help="repeats; default: all files"
    )
    add.add_argument("--match-type", choices=("regex", "json"), help="default: json if --path")
    add.add_argument("--path", help="match the values at this path, as in $.scripts.*")
    add.add_argument("--ignore-case", action="store_true", help="letter case does not matter")
    add.add_argument("--description", help="the rule's title")
    add.add_argument("--reason", help="why it matters; the message of its findings")
    add.add_argument("--fix", help="what to do instead")
    add.add_argument("--pack", metavar="NAME", default="custom-checks", help="default: %(default)s")


def seconds(text: str) -> float:
    """Reads a timeout of up to an hour. argparse shows this function's name when it fails."""
    if not 0 < float(text) <= 3600:
        raise ValueError(text)
    return float(text)


def _add(arguments: argparse.Namespace) -> None:
    root = os.path.realpath(arguments.folder)
    added = add_rule(root, pack_path(arguments.pack), _entry(arguments), arguments.dry_run)
    if arguments.json:
        print_json({"dry_run": arguments.dry_run, "rules": _rows([added])})
        return
    if arguments.dry_run:
        print_lines([added.source.text.partition("checks:\n")[2].rstrip()])
    say(f"{'Would add' if arguments.dry_run else 'Added'} {arguments.id} to {added.path}.")


def _entry(arguments: argparse.Namespace) -> dict[str, Value]:
    match_type = arguments.match_type or ("json" if arguments.path else "regex")
    if (match_type == "json") != bool(arguments.path):
        raise UsageError("--match-type json and --path go together")
    targets = arguments.target or []
    if not "".join([*targets, *(vars(arguments)[name] or "" for name in _TEXTS)]).isprintable():
        raise UsageError(r"the rule has an invisible character; a pattern can say \t or \x{200B}")
    flags = "i" if arguments.ignore_case else ""
    return _filled(
        id=arguments.id,
        severity=SEVERITIES[arguments.severity].name,
        description=arguments.description or f"Matches {quote(arguments.pattern)}",
        reason=arguments.reason,
        fix=arguments.fix,
        target=targets[0] if len(targets) == 1 else targets,
        match=_filled(type=match_type, path=arguments.path, pattern=arguments.pattern, flags=flags),
    )


def _filled(**fields: "Value | None") -> dict[str, Value]:
    return {name: value for name, value in fields.items() if value}


def _list(arguments: argparse.Namespace) -> None:
    packs = project_packs(arguments.folder)
    rows, style = _rows(packs), Style(sys.stdout)
    if arguments.json:
        print_json(rows)
    elif rows:
        width = max(len(row["id"]) for row in rows)
        print_lines(
            f"{style(row['id'].ljust(width), 'bold')}  {row['severity']:<8}  "
            f"{style(row['description'])}  {style(row['pack'], 'dim')}"
            for row in rows
        )
    elif not packs:
        say("This project has no rules of its own. `yamtam rule add` makes one.")
    if errors := sum(mistake.is_error for mistake in lint(packs)):
        say(f"The packs have {counted(errors, 'error')} (see `yamtam lint`).")


def _remove(arguments: argparse.Namespace) -> None:
    paths = remove_rule(os.path.realpath(arguments.folder), arguments.id, arguments.dry_run)
    data = {"dry_run": arguments.dry_run, "removed": arguments.id, "packs": paths}
    verb = "Would remove" if arguments.dry_run else "Removed"
    confirm(arguments, data, f"{verb} {arguments.id} from {listed(paths)}.")


def _import(arguments: argparse.Namespace) -> None:
    path = pack_path(_file_name(arguments.origin) if arguments.name is None else arguments.name)
    pack = _valid_pack(arguments.origin, arguments.timeout)._replace(path=path)
    is_new = import_pack(
        os.path.realpath(arguments.folder), pack, arguments.force, arguments.dry_run
    )
    if arguments.json:
        print_json({"dry_run": arguments.dry_run, "changed": is_new, "rules": _rows([pack])})
    elif is_new:
        verb = "Would import" if arguments.dry_run else "Imported"
        say(f"{verb} {counted(len(pack.checks), 'rule')} into {path}.")
    else:
        say(f"{path} is already the same.")


def _file_name(origin: str) -> str:
    path = unquote(origin.partition("#")[0].partition("?")[0]) if "://" in origin else origin
    return os.path.basename(path).removesuffix(".json")


def _valid_pack(origin: str, timeout: float) -> PackFile:
    if "://" in origin:
        from yamtam.setup.download import download

        pack = PackFile(without_credentials(origin), Source(decode(download(origin, timeout))))
    else:
        pack = PackFile.read(origin, users_file)
    if pack.unreadable:
        raise UsageError(f"cannot import {origin}, because {pack.unreadable}")
    mistakes = lint([pack])
    for mistake in mistakes:
        say(str(mistake))
    if any(mistake.is_error for mistake in mistakes) or not pack.checks:
        raise UsageError(
            f"{pack.path} has {'errors' if mistakes else 'no rules'}; nothing imported"
        )
    return pack


def _rows(packs: Iterable[PackFile]) -> list[dict[str, Any]]:
    return [
        {
            "id": check.id,
            "severity": check.severity.label,
            "description": check.rule.title,
            "scope": check.rule.scope,
            "targets": check.include,
            "pack": pack.path,
        }
        for pack in packs
        for check in pack.checks
    ]
