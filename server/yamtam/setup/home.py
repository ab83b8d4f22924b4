"""The findings in the machine's own layers of settings, as items of a checklist."""

from collections.abc import Iterator

from yamtam.analysis.at_home import reworded
from yamtam.model.finding import Severity
from yamtam.report.located import Locator
from yamtam.report.machine import out_of_sight_lines
from yamtam.setup.checklist import Item, Status, finding_item
from yamtam.text.display import counted
from yamtam.workspace.machine import read_machine


def home_items(project: str) -> Iterator[Item]:
    """Which plugins are enabled depends on the `project`, which may be empty."""
    machine = read_machine(project, parts=True)
    findings, locator = machine.audit.findings(), Locator(machine)
    serious = [found for found in findings if found.unread or found.severity >= Severity.MEDIUM]
    for found in serious:
        item = finding_item(found, locator)
        file = machine.files.get(found.file)
        origin = f" It comes from the {file.label}." if file and file.plugin else ""
        yield item._replace(detail=item.detail + origin, fix=reworded(item.fix))
    counts = (
        f"{counted(machine.file_count, 'file')} read; "
        f"{counted(len(findings) - len(serious), 'finding')} below medium, "
        f"{len(machine.audit.suppressed()):,} suppressed."
    )
    detail = " ".join((counts, *out_of_sight_lines(machine)))
    yield Item(Status.INFO if serious else Status.OK, "Settings", detail)
