"""How a run went, and the lesson in it."""

from collections.abc import Sequence
from itertools import takewhile

from netrunner import content
from netrunner.protocol.events import Outcome
from netrunner.protocol.opponents import Story
from netrunner.protocol.view import View
from netrunner.text.narration import NarratedEvent
from netrunner.text.opponents import can_harm
from netrunner.text.words import clock, who_label

_TURNING_POINTS = (
    *("alarm", "seen", "audit-finds", "trace-starts", "cut-off", "shut-down"),
    *("prize-erased", "prize-moved", "downloaded", "snared", "winds-up", "harmed", "located", "line-stands", "end"),
    *("false-briefing", "altered", "wiped", "restored", "recalled", "delivered", "team-falls-back", "team-out"),
    *("call-recorded", "routed-through", "log-recovered"),
    *("keeper-arrives", "robbed", "rival-has-it", "mark-found", "rewired", "mindwiped", "deck-burnt"),
    *("beat", "mod-found", "splice-sprung", "draw-erased"),
)
_TOLD_FOR_EACH = {"beat": "beat", "mod-found": "mod"}
"""Kinds of event that are told once for each value of a fact."""
_NEW_TARGETS = {"prize-erased": "unfound-backup", "prize-moved": "unfound-backup", "false-briefing": "unfound-misled"}
_AFTER_A_RIVAL = ("rob", "trace")
"""Goals that move to a rival's drop once he has been to the target."""

_lessons = content.table("text/lessons", dict[str, str])


def verdict(outcome: Outcome) -> str:
    return f"{outcome.result}, clean" if outcome.clean else outcome.result


def times(outcome: Outcome) -> str:
    ranked = f", ranked as {clock(outcome.ranked_ms)} s" if outcome.ranked_ms and outcome.located else ""
    return f"Clock {clock(outcome.clock_ms)} s{ranked}"


def pay(outcome: Outcome) -> str:
    paid = f"Paid ${outcome.pay:,}{' (half: located)' if outcome.located else ''}" if outcome.pay else "No pay"
    paid += " (located)" if outcome.located and not outcome.pay and outcome.result == "walked" else ""
    return f"{paid}, loot ${outcome.loot:,}" if outcome.loot else paid


def figures(outcome: Outcome) -> str:
    return f"{times(outcome)}. {pay(outcome)}"


def lesson(outcome: Outcome, view: View, stories: Sequence[Story] = (), history: Sequence[NarratedEvent] = ()) -> str:
    """`view` is the player's last."""
    if blamed := _blamed_opponent(outcome, view, stories):
        return _lessons()[blamed[0]].format(who=who_label(blamed[1].name))
    target = next((system for system in view.systems if system.name == view.job.system), None)
    goal = view.job.next_goal
    if outcome.result == "won":
        topic = "clean" if outcome.clean else "located" if outcome.located else "done"
    elif outcome.cause not in ("unplugged", "window") or view.job.done:
        topic = outcome.cause
    elif goal and goal.kind in _AFTER_A_RIVAL and goal.system != view.job.system:
        topic = f"undone-{goal.kind}"
    elif target is None or not target.visited:
        topic = _why_unfound(history)
    elif goal and f"undone-{goal.kind}" in _lessons() and target.access not in ("denied", "guest"):
        topic = f"undone-{goal.kind}"
    else:
        topic = "guest" if target.access == "guest" else "chased" if outcome.located else outcome.cause
    dirty = [system.name for system in view.systems if system.log and system.log.evidence]
    return _lessons()[topic].format(logs=", ".join(dirty) or "a system that you have left")


def _why_unfound(history: Sequence[NarratedEvent]) -> str:
    """The target may have changed since the player reached it. Only this net counts, and a briefing begins each."""
    kinds = takewhile(lambda kind: kind != "briefing", (told.kind for told in reversed(history)))
    return next((_NEW_TARGETS[kind] for kind in kinds if kind in _NEW_TARGETS), "unfound")


def _blamed_opponent(outcome: Outcome, view: View, stories: Sequence[Story]) -> tuple[str, Story] | None:
    """The topic and the opponent, where one of them had a hand in a loss."""

    def who(*doings: str) -> list[Story]:
        return [story for story in stories if any(deed.why in doings for deed in story.deeds)]

    is_unfinished = outcome.cause in ("unplugged", "window") and not view.job.done
    is_traced = outcome.cause == "raid" or (is_unfinished and outcome.located)
    suspects = {
        "by-black-program": [story for story in who("attack") if outcome.cause == "body" and can_harm(story)],
        "by-police": who("hold") if is_traced else [],
        "by-trace": who("trace") if is_traced else [],
        "by-attack": who("attack") if is_unfinished and not outcome.located else [],
    }
    return next(((topic, found[0]) for topic, found in suspects.items() if found), None)


def turning_points(history: Sequence[NarratedEvent]) -> list[NarratedEvent]:
    """The first event of each kind that changed the run."""
    firsts: dict[tuple[str, object], NarratedEvent] = {}
    for told in history:
        if told.kind in _TURNING_POINTS:
            firsts.setdefault((told.kind, told.facts.get(_TOLD_FOR_EACH.get(told.kind, ""))), told)
    return list(firsts.values())
