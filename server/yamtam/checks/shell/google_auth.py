"""Finds scripts that sign in to Google Cloud with a key file."""

from collections.abc import Iterator

from yamtam.checks.registry import check
from yamtam.effects.scripts import analyse
from yamtam.model.finding import Finding
from yamtam.model.rules import finding
from yamtam.model.shell import ShellScript

_KEY_LOGIN = "activate-service-account"


@check(ShellScript)
def key_file_login(script: ShellScript) -> Iterator[Finding]:
    if _KEY_LOGIN not in script.code.text:
        return
    for call in analyse(script.code.text, script.variables, script.dialect).calls:
        if call.name == "gcloud" and any(word.text == _KEY_LOGIN for word in call.args):
            yield finding(
                "AU006",
                script.code.locate(call.span),
                "This signs in with a service-account key file, and `gcloud` keeps a copy of the "
                "key that any later command can use.",
            )
