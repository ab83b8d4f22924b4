"""The audit as GitHub Actions' workflow commands, which mark lines of a pull request."""

import os
from collections.abc import Iterator

from yamtam.model.finding import Severity
from yamtam.model.rules import rule_of
from yamtam.report.located import Place
from yamtam.report.report import Report
from yamtam.text.display import printable

_COMMANDS = {Severity.CRITICAL: "error", Severity.HIGH: "error", Severity.MEDIUM: "warning"}


def checkout_prefix(root: str) -> str:
    """The audited folder's path from the top of the checkout, where GitHub's paths start."""
    checkout = os.environ.get("GITHUB_WORKSPACE")
    top, inner = os.path.join(os.path.realpath(checkout or root), ""), os.path.join(root, "")
    return inner.removeprefix(top).replace(os.sep, "/") if inner.startswith(top) else ""


def report_annotations(report: Report) -> Iterator[str]:
    prefix = checkout_prefix(report.workspace.root)
    for place, message in report.cautions:
        yield _command("warning", "yamtam: this can hide findings", message, prefix, place)
    for found in report.findings:
        rule, command = rule_of(found), _COMMANDS.get(found.severity, "notice")
        title, message = f"{rule.id} {rule.title}", f"{found.message} {rule.fix}".strip()
        yield _command(command, title, message, prefix, report.place(found))


def _command(command: str, title: str, message: str, prefix: str, place: Place) -> str:
    values = {"file": prefix + place.file, "line": place.line, "endLine": place.end_line}
    if place.line == place.end_line:  # GitHub takes columns only within one line.
        values |= {"col": place.column, "endColumn": place.end_column}
    values["title"] = title
    properties = ",".join(f"{name}={_property(str(value))}" for name, value in values.items())
    return f"::{command} {properties}::{_data(message)}"


def _data(text: str) -> str:
    return printable(text).replace("%", "%25")


def _property(text: str) -> str:
    return _data(text).replace(":", "%3A").replace(",", "%2C")
