"""How a run went, and the lesson in it."""

from collections.abc import Sequence
from functools import cache

from netrunner import content
from netrunner.narration.events import Told
from netrunner.narration.words import clock
from netrunner.protocol.events import Outcome
from netrunner.protocol.view import View

_TURNING_POINTS = (
    *("alarm", "seen", "audit-finds", "trace-starts", "cut-off", "shut-down"),
    *("prize-erased", "prize-moved", "downloaded", "snared", "winds-up", "harmed", "located", "line-stands", "end"),
    *("false-briefing", "altered", "wiped", "restored", "recalled", "delivered", "team-falls-back", "team-out"),
    *("call-recorded", "routed-through", "log-recovered"),
)


@cache
def _lessons() -> dict[str, str]:
    return content.load("text/lessons", dict[str, str])


def verdict(outcome: Outcome) -> str:
    return f"{outcome.result}, clean" if outcome.clean else outcome.result


def times(outcome: Outcome) -> str:
    ranked = f", ranked as {clock(outcome.ranked_ms)} s" if outcome.ranked_ms and outcome.located else ""
    return f"Clock {clock(outcome.clock_ms)} s{ranked}"


def pay(outcome: Outcome) -> str:
    paid = f"Paid ${outcome.pay:,}{' (half: located)' * outcome.located}" if outcome.pay else "No pay"
    return f"{paid}, loot ${outcome.loot:,}" if outcome.loot else paid


def figures(outcome: Outcome) -> str:
    return f"{times(outcome)}. {pay(outcome)}"


def lesson(outcome: Outcome, view: View) -> str:
    target = next((system for system in view.systems if system.name == view.job.system), None)
    if outcome.result == "won":
        topic = "clean" if outcome.clean else "located" if outcome.located else "done"
    elif outcome.cause not in ("unplugged", "window") or view.job.done:
        topic = outcome.cause
    elif target is None or not target.visited:
        topic = "unfound"
    elif (
        (goal := view.job.next_goal)
        and f"undone-{goal.kind}" in _lessons()
        and target.access not in ("denied", "guest")
    ):
        topic = f"undone-{goal.kind}"
    else:
        topic = "guest" if target.access == "guest" else "chased" if outcome.located else outcome.cause
    dirty = [system.name for system in view.systems if system.log and system.log.evidence]
    return _lessons()[topic].format(logs=", ".join(dirty) or "a system whose Erase failed")


def turning_points(history: Sequence[Told]) -> list[Told]:
    """The first event of each kind that changed the run."""
    firsts: dict[str, Told] = {}
    for told in history:
        if told.kind in _TURNING_POINTS:
            firsts.setdefault(told.kind, told)
    return list(firsts.values())
