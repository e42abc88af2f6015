"""A hint, as it is read back from its event."""

from collections.abc import Iterable
from itertools import groupby

from attrs import frozen

from netrunner.ai.coach.advice import BETWEEN_STEPS
from netrunner.protocol.actions import WAIT
from netrunner.text.narration import NarratedEvent


@frozen
class Advice:
    plan: tuple[str, ...]
    """The first is the action to take now."""
    chance: int
    reason: str


def advice_in(told: NarratedEvent) -> Advice:
    """An old recording's hint has no plan beyond its action."""
    facts = told.facts
    plan = steps_of(str(facts.get("plan") or facts["action"]).split(BETWEEN_STEPS))
    return Advice(plan, int(facts["chance"]), str(facts["reason"]))


def steps_of(actions: Iterable[str]) -> tuple[str, ...]:
    """Waits in a row are one step."""
    return tuple(each for action, alike in groupby(actions) for each in ([action] if action == WAIT.text else alike))


def plan_sentence(plan: Iterable[str]) -> str:
    """Empty for a plan of one step, which its action tells whole."""
    steps = [f"{number}. {action}" for number, action in enumerate(plan, start=1)]
    return f"The plan: {'; '.join(steps)}." if steps[1:] else ""
