"""How a run went, and the lesson in it."""

from collections.abc import Sequence
from functools import cache

from netrunner import content
from netrunner.narration.events import Told
from netrunner.narration.words import clock
from netrunner.protocol.events import Outcome

_TURNING_POINTS = (
    *("tripped", "alarm", "seen", "audit-finds", "trace-starts", "cut-off", "shut-down"),
    *("prize-erased", "prize-moved", "downloaded", "located", "line-stands", "end"),
)


@cache
def _lessons() -> dict[str, str]:
    return content.load("text/lessons", dict[str, str])


def verdict(outcome: Outcome) -> str:
    return f"{outcome.result}, clean" if outcome.clean else outcome.result


def times(outcome: Outcome) -> str:
    ranked = "" if outcome.ranked_ms is None else f", ranked {clock(outcome.ranked_ms)} s"
    return f"Clock {clock(outcome.clock_ms)} s{ranked}"


def pay(outcome: Outcome) -> str:
    if not outcome.pay:
        return "No pay"
    return f"Paid ${outcome.pay:,}{', halved for being located' * outcome.located}"


def figures(outcome: Outcome) -> str:
    return f"{times(outcome)}. {pay(outcome)}"


def lesson(outcome: Outcome) -> str:
    if outcome.result == "won":
        return _lessons()["clean" if outcome.clean else "located" if outcome.located else "done"]
    return _lessons()[outcome.cause]


def turning_points(history: Sequence[Told]) -> list[Told]:
    """The first event of each kind that changed the run."""
    firsts: dict[str, Told] = {}
    for told in history:
        if told.kind in _TURNING_POINTS:
            firsts.setdefault(told.kind, told)
    return list(firsts.values())
