"""`yamtam cost`: log tokens, and total what they cost."""

import argparse
from typing import Any

from yamtam.cli.common import show
from yamtam.cli.ledger_actions import LedgerActions, add_last_argument, details, show_all
from yamtam.ledger import cost
from yamtam.ledger.cost import ModelCall, Total
from yamtam.ledger.ledger import Ledger
from yamtam.ledger.rows import new_id
from yamtam.text.display import counted
from yamtam.workspace.history import now

_HOW_TO_PRICE = """yamtam config set prices.MODEL '{"input": USD, "output": USD}'"""


def configure(parser: argparse.ArgumentParser) -> None:
    actions = LedgerActions(parser)
    log = actions.add("log", _log, "record one call to a model", "task", "tier", "model")
    log.add_argument("input_tokens", metavar="IN", type=int, help="tokens sent")
    log.add_argument("output_tokens", metavar="OUT", type=int, help="tokens received")
    log.add_argument("--duration-ms", metavar="N", type=int, default=0)
    actions.add("show", _show, "total the calls, tokens and dollars")
    breakdown = actions.add("breakdown", _breakdown, "total them by tier, model or task")
    breakdown.add_argument("by", nargs="?", choices=cost.DIMENSIONS, default="tier")
    add_last_argument(breakdown, 200)


def _log(ledger: Ledger, arguments: argparse.Namespace) -> None:
    call = ModelCall(new_id(), now(), *(getattr(arguments, name) for name in ModelCall._fields[2:]))
    cost.log(ledger, call)
    price = cost.price(ledger, call)
    data = call._asdict() | {"cost_usd": None if price is None else round(price, 6)}
    tokens = counted(call.input_tokens + call.output_tokens, "token")
    show(arguments, data, f"Logged {tokens}; cost {_dollars(price)}.")


def _show(ledger: Ledger, arguments: argparse.Namespace) -> None:
    total = cost.total(ledger)
    unpriced = total.unpriced_models
    fields = {
        "calls": f"{total.calls:,}",
        "tokens": _tokens(total),
        "cost": _cost(total),
        "no price": [", ".join(unpriced), _HOW_TO_PRICE] if unpriced else [],
    }
    show(arguments, _json(total), *details(fields))


def _breakdown(ledger: Ledger, arguments: argparse.Namespace) -> None:
    show_all(
        arguments,
        cost.breakdown(ledger, arguments.by, arguments.last),
        lambda total: {arguments.by: total.name, **_json(total)},
        lambda total: [total.name, counted(total.calls, "call"), _tokens(total), _cost(total)],
        "No calls.",
    )


def _json(total: Total) -> dict[str, Any]:
    fields = {name: value for name, value in total._asdict().items() if name != "name"}
    return {"cost_usd": total.cost_usd, **fields}


def _tokens(total: Total) -> str:
    return f"{total.input_tokens:,} in, {total.output_tokens:,} out"


def _cost(total: Total) -> str:
    if total.unpriced_calls in (0, total.calls):
        return _dollars(total.cost_usd)
    return (
        f"{_dollars(total.known_cost_usd)}, and unknown for {counted(total.unpriced_calls, 'call')}"
    )


def _dollars(amount: float | None) -> str:
    if amount is None:
        return "unknown"
    return f"${amount:,.6f}" if 0 < amount < 0.01 else f"${amount:,.4f}"
