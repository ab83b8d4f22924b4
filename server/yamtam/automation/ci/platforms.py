"""GitLab, CircleCI and Bitbucket: their scripts, images and variables."""

import re
import shlex
from collections.abc import Iterator, Mapping, Sequence

from yamtam.automation.ci.agents import agents_in
from yamtam.automation.ci.scripts import code_of, shell_code, template
from yamtam.model.ci import (
    NO_CODE,
    PLAIN,
    Author,
    Field,
    Import,
    Job,
    Pipeline,
    Step,
    StepCode,
    TracedValue,
    table,
)
from yamtam.model.effects import Origin, Variable
from yamtam.model.files import Document
from yamtam.model.shell import Host, ShellScript
from yamtam.syntax.expressions import Embedded
from yamtam.syntax.tree import ABSENT, List, Map, Node
from yamtam.text.regex import deferred
from yamtam.text.snippet import Snippet
from yamtam.text.span import Span

_GITLAB_SCRIPTS = ("before_script", "script", "after_script", "pre_get_sources_script")
_CIRCLECI_VALUE = deferred(r"(?<!\\)<<\s*([#^/]?\s*(?:parameters|pipeline)\.[\w.-]+)\s*>>")


def read_gitlab(document: Document) -> Iterator[object]:
    root = document.root
    holders = [root, *(child for child in root.children if child.entries and not child.alias)]
    variables = [variable for holder in holders for variable in holder["variables"].children]
    untrusted = _untrusted("gitlab", variables)
    scripts = [
        (script, holder["environment"]["name"].text or holder["environment"].text)
        for holder in holders
        for key in _GITLAB_SCRIPTS
        if (script := holder[key] or holder["hooks"][key])
    ]
    images = (image for holder in holders for image in (holder["image"], *holder["services"]))
    includes = (entry["remote"] or entry for entry in root["include"].items or [root["include"]])
    imports = [
        *map(_image, images),
        *(Import(node, "include", node.text) for node in includes if "://" in node.text),
    ]
    codes = [_lines(script, document.project, untrusted, stage) for script, stage in scripts]
    return _subjects(document, codes, imports, variables)


def read_bitbucket(document: Document) -> Iterator[object]:
    maps = _maps(document.root)
    untrusted = _untrusted("bitbucket", ())
    scripts = [holder[key] for holder in maps for key in ("script", "after-script") if holder[key]]
    imports = [_image(holder["image"]) for holder in maps]
    imports += [
        Import(pipe, "image", pipe.text.removeprefix("docker://"))
        for holder in maps
        if (pipe := holder["pipe"])
    ]
    codes = [_lines(script, document.project, untrusted) for script in scripts]
    return _subjects(document, codes, imports, ())


def read_circleci(document: Document) -> Iterator[object]:
    maps = _maps(document.root)
    env = {
        name: Field(ABSENT, TracedValue(Author.STRANGER, name))
        for name in table("platforms")["circleci"]["untrusted"]
    }
    codes = []
    for run in (holder["run"] for holder in maps if holder["run"]):
        command = run["command"] or run
        found = _CIRCLECI_VALUE.finditer(command.text)
        parts = tuple(Embedded(Span(*value.span()), value[1]) for value in found)
        language = "powershell" if re.search("powershell|pwsh", run["shell"].text) else "sh"
        values = [env[part.code].value if part.code in env else PLAIN for part in parts]
        filled = template(command.text, parts, language)
        codes.append(code_of(command, language, filled, values, env, document.project))
    imports = [_image(entry["image"]) for holder in maps for entry in holder["docker"]]
    imports += [Import(orb, "orb", orb.text) for orb in document.root["orbs"].children]
    return _subjects(document, codes, imports, ())


def _subjects(
    document: Document,
    codes: Sequence[StepCode],
    imports: Sequence[Import],
    variables: Sequence[Node],
) -> Iterator[object]:
    # An anchor's script is met once for each job that uses it.
    distinct = {code.node.span: code for code in codes if code.script}
    steps = [Step(code.node, code=code) for code in distinct.values()]
    job = Job("pipeline", document.root, [step._replace(agents=agents_in(step)) for step in steps])
    yield Pipeline(document.project, [job], [one for one in imports if one.name], variables)
    yield from (job, *job.steps)
    yield from (code.script for code in distinct.values())


def _maps(root: Node) -> list[Node]:
    return [node for node in root.walk() if isinstance(node, Map) and not node.alias]


def _image(node: Node) -> Import:
    name = node["name"] or node
    return Import(name, "image", name.text)


def _untrusted(platform: str, settings: Sequence[Node]) -> Mapping[str, Variable]:
    """The platform's variables that hold a stranger's text, and those that are set from them."""
    names = table("platforms")[platform]["untrusted"]
    copies = [s.key.text for s in settings if s.key and any(name in s.text for name in names)]
    return {name: Variable(name, None, frozenset([Origin.UNTRUSTED])) for name in names + copies}


def _lines(
    script: Node, folder: str, untrusted: Mapping[str, Variable], stage: str = ""
) -> StepCode:
    """Joins a list of lines into one script, since one shell runs them all."""
    nested = script.items if isinstance(script, List) else [script]
    lines = {line.span: line for item in nested for line in item.scalars}
    if not lines:
        return NO_CODE
    export = f"export CI_ENVIRONMENT_NAME={shlex.quote(stage)}\n"
    parts = [Snippet.standing_for(export, Span(script.start, script.start))] if stage else []
    for line in lines.values():
        parts += [line.snippet, Snippet.standing_for("\n", Span(line.end, line.end))]
    code = Snippet.join(parts)
    variables = tuple(variable for name, variable in untrusted.items() if name in code.text)
    return shell_code(script, code, ShellScript(code, Host.CI, folder, variables))
