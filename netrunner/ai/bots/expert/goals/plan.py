"""The shape of a plan for one kind of goal."""

from collections.abc import Callable
from typing import TypeAlias

from attrs import frozen

from netrunner.ai.planner.situation import Situation
from netrunner.protocol.job import GoalView

Guess: TypeAlias = Callable[[Situation, GoalView], int]


@frozen
class Plan:
    step: Callable[[Situation, GoalView], str | None]
    """The next thing to do about it, from anywhere in the net."""
    guess_ms: Guess
    """How long it will take once the goals before it are done. A Trace is weighed against this."""


def phases(count: int) -> Guess:
    return lambda now, _goal: count * now.view.deck.phase_ms
