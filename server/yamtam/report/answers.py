"""The answers of `yamtam can`, for people and for programs."""

from collections.abc import Iterable, Iterator

from yamtam.model import agents
from yamtam.model.agent_settings import deciding
from yamtam.model.questions import Ground, Preview
from yamtam.text.display import printable, quote


def answer_lines(previews: Iterable[Preview]) -> list[str]:
    return [printable(line) for preview in previews for line in _lines(preview)]


def _lines(preview: Preview) -> Iterator[str]:
    answer, ground = preview.answer, preview.answer.ground
    doubts = [] if deciding()[answer.agent].tested_with else ["by its documents"]
    doubts += ["as far as was read"] if answer.unread else []
    caveat = f" ({'; '.join(doubts)})" if doubts else ""
    yield f"{agents.titles()[answer.agent]}: {ground.decision.name.lower()}{caveat}"
    if len(answer.parts) == 1:
        yield f"  why    {_told(ground)}"
    else:
        for part in answer.parts:
            subject = quote(part.part) if part.part else "the line"
            yield f"  {part.decision.name.lower():<6} {subject}: {_told(part)}"
    yield from (f"  lost   {one.decision.name.lower()} by {_told(one)}" for one in ground.lost)
    yield from (f"  void   {sentence}" for sentence in answer.voided)
    yield from (f"  unread {sentence}" for sentence in answer.unread)
    reason = f": {' '.join(preview.guard_reason.split())}" if preview.guard_reason else ""
    yield f"  guard  {preview.guard}, if installed{reason}"


def _told(ground: Ground) -> str:
    place = f"{ground.file}:{ground.line}" if ground.line else ground.file
    source = f"{quote(ground.rule) if ground.rule else 'a fault'} in {place} ({ground.layer})"
    return "; ".join(filter(None, (source if ground.file else "", ground.why)))


def answer_json(preview: Preview) -> dict[str, object]:
    answer = preview.answer
    return {
        "agent": answer.agent,
        **_ground_json(answer.ground),
        "lost": [_ground_json(one) for one in answer.ground.lost],
        "parts": [_ground_json(one) for one in answer.parts],
        "voided": answer.voided,
        "unread": answer.unread,
        "guard": {"decision": preview.guard, "reason": preview.guard_reason or None},
        "tested_with": deciding()[answer.agent].tested_with or None,
    }


def _ground_json(ground: Ground) -> dict[str, object]:
    fields = ("rule", "file", "line", "layer", "why", "part")
    given = {field: getattr(ground, field) or None for field in fields}
    return {"decision": ground.decision.name.lower(), **given}
