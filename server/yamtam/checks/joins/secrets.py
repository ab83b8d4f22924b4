"""Credentials, and settings that name a key file, judged by what other files say."""

import posixpath
import re
from collections.abc import Iterator

from yamtam.checks.registry import join
from yamtam.model.doubts import Doubtful, SampleProject, ThrowawayCertificate, doubted
from yamtam.model.files import resolve
from yamtam.model.finding import Finding, Related, Severity
from yamtam.model.project import Project
from yamtam.model.rules import finding
from yamtam.model.secrets import KeyFileSetting, SecretFile
from yamtam.text.display import quote


@join
def deliberate_credentials(project: Project) -> Iterator[Finding]:
    if not (doubtful := project.facts(Doubtful)):
        return
    throwaway = {pair.public_number: path for path, pair in project.facts(ThrowawayCertificate)}
    readmes = [path for path, _ in project.facts(SampleProject)]
    for path, found in doubtful:
        readme = next((one for one in readmes if _is_beside_or_below(path, one)), None)
        if certificate := throwaway.get(found.public_number):
            doubt = f"Its certificate in {quote(certificate)} is for a made-up name"
        elif readme:
            doubt = f"{quote(readme)} introduces this code as a sample"
        else:
            continue
        message = doubted(found.subject, doubt)
        yield finding(found.rule, found.span, message, found.fix, severity=Severity.LOW, file=path)


def _is_beside_or_below(path: str, other: str) -> bool:
    return path.startswith(other[: other.rfind("/") + 1])


@join
def google_key_files(project: Project) -> Iterator[Finding]:
    for path, setting in project.facts(KeyFileSetting):
        named = quote(setting.path)
        if key := _shared_key(project, path, setting.path):
            message = f"{named} is a live key file in this repository, and git does not ignore it."
            yield finding("AU002", setting.span, message, related=[key], file=path)
        else:
            message = f"If {named} is a service-account key, it works for anyone who copies it."
            yield finding("AU002", setting.span, message, severity=Severity.LOW, file=path)


def _shared_key(project: Project, path: str, named: str) -> Related | None:
    relative = re.sub(r"^\$\{?(?:PWD|workspaceFolder)\}?/", "", named)
    for folder in (posixpath.dirname(path), ""):
        target = resolve(folder, relative)
        if target and not project.is_ignored(target):
            for key in project.facts_in(target, SecretFile):
                return Related(key.span, "The key", target)
    return None
