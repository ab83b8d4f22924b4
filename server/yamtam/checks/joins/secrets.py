"""Matches private keys with their certificates, and settings with the key files that they name."""

import posixpath
import re
from collections.abc import Iterator

from yamtam.checks.registry import join
from yamtam.model.files import resolve
from yamtam.model.finding import Finding, Related
from yamtam.model.project import Project
from yamtam.model.rules import finding
from yamtam.model.secrets import KeyFileSetting, SecretFile, ThrowawayCertificate
from yamtam.text.display import quote


@join
def keys_of_throwaway_certificates(project: Project) -> Iterator[Finding]:
    numbers = {pair.public_number for _, pair in project.facts(ThrowawayCertificate)}
    for _, found in project.facts(Finding) if numbers else ():
        if found.rule == "SE005" and found.about[0] in numbers:
            yield found.given("throwaway_certificate")


@join
def google_key_files(project: Project) -> Iterator[Finding]:
    for path, setting in project.facts(KeyFileSetting):
        named = quote(setting.path)
        if key := _shared_key(project, path, setting.path):
            message = f"{named} is a live key file in this repository, and git does not ignore it."
            yield finding("AU002", setting.span, message, related=[key], file=path)
        else:
            message = f"If {named} is a service-account key, it works for anyone who copies it."
            yield finding("AU002", setting.span, message, file=path).given("key_elsewhere")


def _shared_key(project: Project, path: str, named: str) -> Related | None:
    relative = re.sub(r"^\$\{?(?:PWD|workspaceFolder)\}?/", "", named)
    for folder in (posixpath.dirname(path), ""):
        target = resolve(folder, relative)
        if target and not project.is_ignored(target):
            for key in project.facts_in(target, SecretFile):
                return Related(key.span, "The key", target)
    return None
