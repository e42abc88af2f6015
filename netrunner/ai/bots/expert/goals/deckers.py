"""Goals about an opponent: robbing or tracing a rival, and rooting and rewriting an AI."""

from netrunner.ai.bots.expert import break_in, forks
from netrunner.ai.planner import access, combat, pricing
from netrunner.ai.planner.context import DecisionContext, first, percent
from netrunner.protocol.actions import WAIT, Action, Move
from netrunner.protocol.job import GoalView
from netrunner.protocol.opponents import OpponentView
from netrunner.protocol.options import Option

_ROBBERY_PHASES = 16
"""Enough for a Snare and several tries."""
_WEAR_DOWN_BELOW = percent(30)


def rob_or_trace(ctx: DecisionContext, goal: GoalView) -> Move | None:
    """A rival is snared too: that takes him off his guard for a robbery, and stops him outrunning a Trace."""
    mark, handover_ms = ctx.opponent(goal.thing), ctx.ms_until("handover")
    if mark is None or not mark.close:
        return _find(ctx, goal)
    if ctx.busy_with(target=mark.name):
        return WAIT
    # One who is about to hand over and leave has to stay if he is robbed of the file.
    if goal.kind == "rob" or (handover_ms is not None and handover_ms < _ROBBERY_PHASES * ctx.phase_ms):
        snare = _snare(ctx, mark) if mark.sees_you and ctx.has_program("snares") else None
        return snare or ctx.can_do("rob", mark.name)
    return ctx.can_run("blocks-sever") or ctx.can_run("traces", mark.name) or _snare(ctx, mark) or WAIT


def _snare(ctx: DecisionContext, mark: OpponentView) -> Action | None:
    return None if mark.held else first(combat.attacks(ctx, mark, "snares"))


def _find(ctx: DecisionContext, goal: GoalView) -> Move | None:
    """Stealth hides a rival even in the same area, until a sweep finds him."""
    if step := forks.travel(ctx, goal.system, goal.city):
        return step
    mark = ctx.opponent(goal.thing)
    if mark and mark.system == ctx.view.at and mark.area:
        return access.walk_to(ctx, mark.area)
    if ctx.busy_with("run"):
        return WAIT
    return ctx.can_do("sweep") if ctx.upcoming("handover") else ctx.use_try(ctx.run_action("finds-trails"))


def hack_an_ai(ctx: DecisionContext, goal: GoalView) -> Move | None:
    """Roots or rewrites it. An AI that is away is called home by a Decoy's Alarm."""
    if step := WAIT if ctx.busy_with(target=goal.thing) else break_in.next_move(ctx):
        return step
    hack = Action(goal.kind, target=goal.thing)
    if option := ctx.option(hack):
        return _wear_down(ctx, goal, option) or access.persist(ctx, hack)
    decoys = (ctx.run_action("lures", area) for area in ctx.here.areas if area != ctx.view.area)
    return first(map(ctx.use_try, decoys)) if ctx.carries("lures") else None


def _wear_down(ctx: DecisionContext, goal: GoalView, hack: Option) -> Action | None:
    """Derez may throw the AI out altogether, so it is only for poor odds of rooting it."""
    ai = ctx.opponent(goal.thing)
    if ai is None or goal.kind != "root" or pricing.chance(ctx, hack) >= _WEAR_DOWN_BELOW:
        return None
    return first(map(ctx.use_try, combat.attacks(ctx, ai, "wears-down")))
