"""Chooses a plan by racing challengers against the usual one, in pairs of playouts under the same dice."""

from attrs import field, frozen

from netrunner.ai.coach import plans
from netrunner.ai.coach.gaps import Gap
from netrunner.ai.coach.playouts import Playouts
from netrunner.ai.coach.position import Plan

EFFORT = 1100
"""Of a hint, and of each decision of `master`. One pair of playouts may overrun it."""
HORIZON_PHASES = 14
_FEWEST_PAIRS, _MOST_PAIRS, _HOPE = 4, 24, 0.03


@frozen
class Choice:
    plan: Plan
    runner_up: Plan = ()
    """Empty if nothing was compared."""
    lead: Gap = field(factory=Gap)
    """Of the plan over the runner-up."""
    horizon_ms: int = 0


def search(playouts: Playouts, effort: int) -> Choice:
    """The next pair goes to the challenger that may yet gain most. It must be sure of a gain to be chosen."""
    position, until = playouts.position, playouts.effort + effort
    usual, horizon_ms = position.usual, HORIZON_PHASES * position.view.deck.phase_ms
    bars = {plan: plans.least_gain(kind) for plan, kind in plans.challengers(position).items()}
    gaps = dict.fromkeys(bars, Gap())
    while playouts.effort < until and (hopeful := [plan for plan, gap in gaps.items() if _is_open(gap, bars[plan])]):
        plan = max(hopeful, key=lambda each: (not gaps[each].samples, gaps[each].mean + gaps[each].error - bars[each]))
        count = len(gaps[plan].samples) + 1
        gaps[plan] = playouts.gap(plan, usual, range(count), horizon_ms)
        if len(gaps[plan].samples) < count:
            del gaps[plan]
    if not (compared := [plan for plan, gap in gaps.items() if gap.samples]):
        return Choice(usual)
    if gaining := [plan for plan in compared if _is_a_gain(gaps[plan], bars[plan])]:
        best = max(gaining, key=lambda plan: gaps[plan].low)
        return Choice(best, usual, gaps[best], horizon_ms)
    second = max(compared, key=lambda plan: gaps[plan].mean)
    return Choice(usual, second, Gap(tuple(-each for each in gaps[second].samples)), horizon_ms)


def _is_open(gap: Gap, bar: float) -> bool:
    count = len(gap.samples)
    return count < _MOST_PAIRS and (count == 0 or gap.mean + max(0, gap.error - _HOPE) > bar)


def _is_a_gain(gap: Gap, bar: float) -> bool:
    return len(gap.samples) >= _FEWEST_PAIRS and gap.mean >= bar and gap.low > 0
