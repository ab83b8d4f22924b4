"""What a hover says about a hook or another automatic command."""

from collections.abc import Iterator

from yamtam.checks.hooks.matchers import selected_tools
from yamtam.checks.hooks.script_paths import script_paths
from yamtam.checks.registry import describes
from yamtam.model.finding import Note
from yamtam.model.hook_protocols import Protocol, spelt
from yamtam.model.hooks import AutoCommand, Hook, HookEvent, HookFile
from yamtam.text.display import listed, quote


@describes(HookEvent)
def describe_event(event: HookEvent) -> Iterator[Note]:
    if moment := event.protocol.moment(event.name):
        lines = (f"Fires {moment.when}.", *_blocking(event.protocol, event.name))
        yield Note(event.entries.key_span, f"{event.agent} event {quote(event.name)}", lines)


@describes(Hook)
def describe_hook(hook: Hook) -> Iterator[Note]:
    if hook.handler:
        yield Note(hook.handler.span, f"{hook.agent} hook on {quote(hook.event)}", _lines(hook))


@describes(HookFile)
def describe_file(file: HookFile) -> Iterator[Note]:
    yield Note(file.span, f"{file.hook.agent} runs this file by itself", _lines(file.hook))


@describes(AutoCommand)
def describe_command(command: AutoCommand) -> Iterator[Note]:
    title = f"{command.agent} {command.starter}"
    lines = _lines(command.hook) if command.hook else (f"Runs {command.moment.when}.",)
    if not command.hook:
        yield Note(command.script.code.span, title, lines)
    for script in script_paths(command.script):
        yield Note(script.span, f"{title} runs {quote(script.path)}", lines, script.path)


def _lines(hook: Hook) -> tuple[str, ...]:
    protocol, moment = hook.protocol, hook.moment
    if protocol.confirmed and hook.event not in protocol.events:
        return (f"Never runs: {hook.agent} has no such event.",)
    lines = [f"Runs {moment.when}{_selection(hook)}."]
    if moment.carries:
        lines.append(f"Is given {moment.carries}.")
    if any(hook.handler[key].value is True for key in protocol.background):
        return (*lines, "Cannot block: it runs in the background.")
    return (*lines, *_blocking(protocol, hook.event), *_time_limit(hook))


def _selection(hook: Hook) -> str:
    matcher = hook.matcher.text
    if matcher in ("", "*"):
        return ", for every tool" if hook.moment.by_tool else ""
    is_known = hook.moment.by_tool and hook.protocol.matching
    tools = selected_tools(hook.protocol.name, matcher) if is_known else None
    if tools and "mcp" not in matcher.lower():
        return f", for {listed([quote(tool) for tool in sorted(tools)])}"
    return f", if it matches {quote(matcher)}"


def _blocking(protocol: Protocol, event: str) -> list[str]:
    moment = protocol.moment(event)
    if not moment or not protocol.confirmed:
        return []
    if event not in protocol.blocking:
        return [
            f"Cannot block{': the action has already happened' if moment.stage == 'after' else ''}."
        ]
    if protocol.events[event].at in ("stop", "subagent-stop"):
        return ["Can keep the agent from finishing."]
    ways = [f"the answer {quote(spelt(a))}" for a in protocol.denies.get(moment.stage, ())[:1]]
    if moment.stage not in protocol.ignores_exit:
        code = "any exit code but 0" if protocol.blocks_from == 1 else "exit code 2"
        ways.insert(0, f"{code}{' and a reason on stderr' if protocol.needs_reason else ''}")
    return [f"Can block, with {listed(ways, 'or')}."]


def _time_limit(hook: Hook) -> list[str]:
    timeout = hook.protocol.timeout
    amount = next((hook.handler[key].value for key in timeout.keys if hook.handler[key]), None)
    if not isinstance(amount, int | float):
        return []
    return [f"Is stopped after {amount / timeout.per_second:g} s."]
