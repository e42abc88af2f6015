"""Covering tracks: laying a false trail, cleaning a log, and working out when running can still lose a Trace."""

from netrunner import content
from netrunner.ai.planner import access, deck, pricing, routes
from netrunner.ai.planner.context import DecisionContext
from netrunner.protocol.actions import WAIT, Action, Move
from netrunner.protocol.routes import steps_ahead
from netrunner.protocol.view import LOG, TraceView, View

_FEWEST_CHECKS = 1
_CHECKS_TO_LOSE_IT = 4


def lay_false_trail(ctx: DecisionContext) -> Action | None:
    """Lays it on the first Step, which every line shares and every Trace must cross."""
    view = ctx.view
    if ctx.is_launching("misdirects"):
        return WAIT
    if len(view.line) < 2 or view.deck.misdirection_at in view.line or view.located or ctx.blackboard.fleeing:
        return None
    holding = any(view.deck.misdirection_at in trace.path[trace.step :] for trace in view.traces)
    is_past = any(view.at not in steps_ahead(trace) for trace in view.traces if trace.earliest_ms is not None)
    return None if holding or is_past or ctx.at_target else deck.bring_up(ctx, "misdirects")


def go_to_the_log(ctx: DecisionContext) -> Move | None:
    return access.walk_to(ctx, ctx.here.log.area) if ctx.here.log else None


def erase_the_log(ctx: DecisionContext, least_percent: int, limit: int) -> Action | None:
    if ctx.busy_with("run"):
        return WAIT
    first_step = ctx.can_load("erases-logs")
    return first_step or pricing.try_at_best_pace(ctx, ctx.run_action("erases-logs", LOG), least_percent, limit)


def tidy_the_log(ctx: DecisionContext) -> Move | None:
    """A try or two at this system's log, if it holds evidence and can be cleaned. None once there is no more to do."""
    log = ctx.here.log
    if log is None or not log.evidence or log.printed or not ctx.inside or not ctx.has_program("erases-logs"):
        return None
    if ctx.view.at in ctx.blackboard.abandoned_logs:
        return None
    step = go_to_the_log(ctx) or erase_the_log(ctx, least_percent=20, limit=2)
    if step is None:
        ctx.blackboard.abandoned_logs.append(ctx.view.at)
    return step


def can_be_lost(ctx: DecisionContext, trace: TraceView) -> bool:
    return trace.path not in ctx.blackboard.cut_traces and _hops_out_of_sight(ctx.view, trace) > 0


def is_last_chance(ctx: DecisionContext, trace: TraceView, checks: int = _CHECKS_TO_LOSE_IT) -> bool:
    """Whether the decker must run now to leave a Trace so many checks to miss while it is out of sight."""
    # A launch that is under way is worth one check.
    return _FEWEST_CHECKS <= checks_out_of_sight(ctx, trace) <= checks - ctx.busy_with()


def checks_out_of_sight(ctx: DecisionContext, trace: TraceView) -> int:
    """How many checks a Trace would have to make if the decker ran for home now."""
    run_home_ms = (routes.hops_along(ctx.view, ctx.view.line) + 2) * ctx.phase_ms
    hop_ms = max(content.rules().trace_hop_ms, ctx.systems[trace.system].phase_ms or 0)
    return _hops_out_of_sight(ctx.view, trace) - run_home_ms // hop_ms


def _hops_out_of_sight(view: View, trace: TraceView) -> int:
    """The hops that a Trace has to go before home is in its sight."""
    return routes.hops_along(view, trace.path[trace.step :]) - trace.hop - content.rules().trace_sight_hops
