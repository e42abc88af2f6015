"""Goals that are about somebody: robbing or tracing a rival, and rewriting an AI."""

from netrunner import content
from netrunner.ai.bots.expert import breaking_in
from netrunner.ai.bots.expert.goals.plan import Plan, phases
from netrunner.ai.minds import fighting
from netrunner.ai.planner import climbing, gates, pricing, routes
from netrunner.ai.planner.situation import WAIT, Situation, percent
from netrunner.protocol.job import GoalKind, GoalView
from netrunner.protocol.opponents import OpponentView

_SNATCH_PHASES = 16
"""Enough for a Snare and several tries."""
_SOFTEN_BELOW = percent(30)


def _rob(now: Situation, goal: GoalView) -> str | None:
    mark = now.opponent(goal.thing)
    return _snatch(now, mark) if mark and mark.close else _find(now, goal)


def _snatch(now: Situation, mark: OpponentView) -> str | None:
    """One who is held is not on his guard."""
    if now.busy_with(target=mark.name):
        return WAIT
    snare = _snare(now, mark) if mark.sees_you and now.can_run("snare") else None
    return snare or now.can(f"rob {mark.name}")


def _snare(now: Situation, mark: OpponentView) -> str | None:
    return None if mark.held else next(iter(fighting.attacks(now, mark, ("snare",))), None)


def _trace(now: Situation, goal: GoalView) -> str | None:
    """He would run from a Trace and lose it, so he is snared too."""
    mark = now.opponent(goal.thing)
    if mark is None or not mark.close:
        return _find(now, goal)
    if now.busy_with(target=mark.name):
        return WAIT
    handover_ms = now.ms_until("handover")
    # Robbed of the file, he has to stay.
    if handover_ms is not None and handover_ms < _SNATCH_PHASES * now.view.deck.phase_ms:
        return _snatch(now, mark)
    return now.can("run shield") or now.can(f"run trace {mark.name}") or _snare(now, mark) or WAIT


def _find(now: Situation, goal: GoalView) -> str | None:
    """Stealth hides him even in the same area, until a sweep finds him."""
    if step := routes.travel(now, goal.system, goal.city):
        return step
    mark = now.opponent(goal.thing)
    if mark and mark.system == now.view.at and mark.area:
        return gates.walk_to(now, mark.area)
    if now.busy_with("run"):
        return WAIT
    return now.can("sweep") if any(now.coming("handover")) else now.ration("run tracker")


def _root(now: Situation, goal: GoalView) -> str | None:
    return _work_on(now, goal) or _soften(now, goal) or _try(now, goal)


def _rewrite(now: Situation, goal: GoalView) -> str | None:
    return _work_on(now, goal) or _try(now, goal)


def _work_on(now: Situation, goal: GoalView) -> str | None:
    return WAIT if now.busy_with(target=goal.thing) else breaking_in.break_in(now)


def _soften(now: Situation, goal: GoalView) -> str | None:
    """Derez may throw it out altogether, so it is only for poor odds."""
    ai, root = now.opponent(goal.thing), now.listed(f"root {goal.thing}")
    if ai is None or root is None or pricing.chance(now, root) >= _SOFTEN_BELOW:
        return None
    return next((text for text in fighting.attacks(now, ai, ("derez",)) if now.ration(text)), None)


def _try(now: Situation, goal: GoalView) -> str | None:
    """An AI that is away is called home by a Decoy's Alarm."""
    text = f"{goal.kind} {goal.thing}"
    if now.listed(text):
        return climbing.edge(now, text) or pricing.unless_hopeless(now, text)
    decoys = (f"run decoy {area}" for area in now.here.areas if area != now.view.area)
    return next(filter(now.ration, decoys), None) if now.carries("decoy") else None


PLANS: dict[GoalKind, Plan] = {
    "rob": Plan(_rob, phases(20)),
    "trace": Plan(_trace, lambda _now, _goal: content.fights().handover_ms),
    "root": Plan(_root, phases(15)),
    "rewrite": Plan(_rewrite, phases(20)),
}
