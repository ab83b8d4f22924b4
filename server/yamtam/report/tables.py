"""The audit for a spreadsheet, as CSV, and for a CI's test tab, as JUnit XML."""

import csv
import io
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from yamtam.model.finding import Severity
from yamtam.model.rules import rule_of
from yamtam.report.report import Report
from yamtam.text.display import printable

_FORMULA_STARTS = ("=", "+", "-", "@", "\uff1d", "\uff0b", "\uff0d", "\uff20")


def report_csv(report: Report) -> str:
    rows = [("id", "severity", "file", "line", "description", "fix")]
    for found in report.findings:
        where = found.file, str(report.place(found).line)
        rows.append((found.rule, found.severity.label, *where, found.message, rule_of(found).fix))
    if report.hides_something:
        rows.append(("NOTE", "", "", "", " ".join(report.remarks()), ""))
    output = io.StringIO()
    # Quoting every cell also keeps it whole where a spreadsheet splits at semicolons.
    csv.writer(output, quoting=csv.QUOTE_ALL).writerows(map(_cell, row) for row in rows[1:])
    return ",".join(rows[0]) + "\r\n" + output.getvalue()


def _cell(text: str) -> str:
    """A CSV cell. Text that looks like a formula gets an apostrophe, so that it stays text."""
    shown = printable(text)
    return f"'{shown}" if shown.lstrip().startswith(_FORMULA_STARTS) else shown


def report_junit(report: Report) -> str:
    suite = Element("testsuite", name="yamtam-audit")
    properties = SubElement(suite, "properties")
    for name, value in {"score": report.score.value, "risk": report.score.risk}.items():
        _add(properties, "property", name=name, value=str(value))
    for found in report.findings:
        rule, place = rule_of(found), report.place(found)
        case = _case(suite, rule.scope, f"{rule.id} {place}", file=place.file, line=str(place.line))
        details = f"{rule.title}. {found.message} {rule.fix}".strip()
        if found.severity is Severity.INFO and not found.unread:
            _add(case, "system-out", details)
        else:
            _add(case, "failure", details, message=found.message, type=found.severity.label)
    if not report.findings:
        _case(suite, "yamtam", report.tally)
    for found, by in report.suppressed:
        case = _case(suite, rule_of(found).scope, f"{found.rule} {report.place(found)}")
        _add(case, "skipped", message=f"Suppressed. {by.reason if by else ''}".strip())
    for path, reason in report.coverage.not_scanned.items():
        _add(_case(suite, "not-scanned", path), "skipped", message=f"Not scanned: {reason}.")
    SubElement(suite, "system-out").text = "\n".join(map(printable, report.remarks()))
    counted = {"tests": "testcase", "failures": "*/failure", "skipped": "*/skipped"}
    totals = {name: str(len(suite.findall(path))) for name, path in counted.items()}
    suite.attrib |= {**totals, "errors": "0"}
    suites = Element("testsuites", tests=totals["tests"], failures=totals["failures"], errors="0")
    suites.append(suite)
    indent(suites)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(suites, "unicode")}\n'


def _case(suite: Element, group: str, name: str, **attributes: str) -> Element:
    return _add(suite, "testcase", classname=group, name=name, **attributes)


def _add(parent: Element, tag: str, text: str = "", /, **attributes: str) -> Element:
    """Adds an XML element, spelling out control characters, which XML cannot hold."""
    child = SubElement(parent, tag, {name: printable(value) for name, value in attributes.items()})
    child.text = printable(text)
    return child
