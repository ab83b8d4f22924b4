"""A script's functions, and which calls of them are worth following."""

from collections.abc import Sequence

from yamtam.effects.expansion import Expander
from yamtam.effects.state import Site
from yamtam.effects.words import SILENT, Word, sources_of
from yamtam.syntax.shell_tree import Group

_Signature = tuple[object, ...]


class DefinedFunction:
    def __init__(self, body: Group, expander: Expander) -> None:
        self.body = body
        self.expander = expander
        self.running = False
        self.acts = True
        """False once it is seen only to print and assign, as a logging function does."""
        self.destroys = False
        """Whether it can destroy something, so that the folder and the variables matter too."""
        self.outputs: dict[_Signature, Word] = {}

    def known_output(self, arguments: Sequence[Word], site: Site) -> Word | None:
        """What it prints, if to run it again would show nothing new."""
        if not (self.acts or site.captured or sources_of(arguments)):
            return SILENT
        return self.outputs.get(self._signature(arguments, site))

    def remember(self, arguments: Sequence[Word], site: Site, output: Word) -> None:
        self.outputs[self._signature(arguments, site)] = output

    def _signature(self, arguments: Sequence[Word], site: Site) -> _Signature:
        variables = site.state.variables
        around = (variables.values["PWD"].text, len(variables.grave)) if self.destroys else ()
        return site.captured, site.stdin, around, *((word.text, word.sources) for word in arguments)
