"""Keeping a Trace from home: a false trail, and when running can still lose it."""

from netrunner import content
from netrunner.ai.planner import deck, routes
from netrunner.ai.planner.situation import WAIT, Situation
from netrunner.protocol.view import TraceView, View

_FEWEST_CHECKS = 1
_CHECKS_TO_LOSE_IT = 4


def lay_false_trail(now: Situation) -> str | None:
    """On the first Step, which every line shares and every Trace must cross."""
    view = now.view
    if is_running(now, "misdirection"):
        return WAIT
    if len(view.line) < 2 or view.deck.misdirection_at in view.line or view.located or now.notebook.fleeing:
        return None
    holding = any(view.deck.misdirection_at in trace.path[trace.step :] for trace in view.traces)
    is_past = any(view.at not in steps_ahead(trace) for trace in view.traces if trace.earliest_ms is not None)
    return None if holding or is_past or now.at_target else deck.bring_up(now, "misdirection")


def steps_ahead(trace: TraceView) -> tuple[str, ...]:
    """Those that it has yet to leave."""
    return trace.path[max(1, trace.step + bool(trace.hop)) : -1]


def is_running(now: Situation, program: str) -> bool:
    return any(task.action.program == program for task in now.view.tasks)


def _sight() -> int:
    return content.rules().trace_sight_hops


def can_be_lost(now: Situation, trace: TraceView) -> bool:
    return trace.path not in now.notebook.cut_traces and _hops_to_go(now.view, trace) > _sight()


def is_last_chance(now: Situation, trace: TraceView, checks: int = _CHECKS_TO_LOSE_IT) -> bool:
    """To leave it so many checks to miss while it is out of sight."""
    # A launch that is under way is worth one check.
    return _FEWEST_CHECKS <= checks_out_of_sight(now, trace) <= checks - now.busy_with()


def checks_out_of_sight(now: Situation, trace: TraceView) -> int:
    """Those that it would have to make if the decker ran for home now."""
    view = now.view
    run_home_ms = (routes.hops_along(view, view.line) + 2) * view.deck.phase_ms
    hop_ms = max(content.rules().trace_hop_ms, now.systems[trace.system].phase_ms or 0)
    return _hops_to_go(view, trace) - run_home_ms // hop_ms - _sight()


def _hops_to_go(view: View, trace: TraceView) -> int:
    return routes.hops_along(view, trace.path[trace.step :]) - trace.hop
