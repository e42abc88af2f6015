"""Answers to a Trace: lose it, wipe its trail, or kill it."""

from netrunner import content
from netrunner.bots.expert import goals, logs
from netrunner.minds.planner import deck, gates, pricing, routes, trails
from netrunner.minds.planner.situation import WAIT, Situation, has_note, live
from netrunner.protocol.routes import routes_onward
from netrunner.protocol.view import FLOOR, SystemView, TraceView

_SAFETY_MS = 3000
_LAST_STAND_MS = 18_000
"""With less of the window left, there is no time to come back."""
_MOST_FLIGHTS = 3
"""Work that starts afresh each time will never be done by running, so in the end the Trace is raced."""


def note_cut_offs(now: Situation) -> None:
    view, notebook = now.view, now.notebook
    paths = [trace.path for trace in view.traces]
    was_cut_off = len(view.line) == 1 and len(notebook.line) > 2
    notebook.cut_traces = [path for path in paths if was_cut_off or path in notebook.cut_traces]
    notebook.line = view.line


def outrun(now: Situation) -> str | None:
    """A Trace that would bring the raid too soon is lost by running back along the line, at the last safe moment."""
    view, notebook = now.view, now.notebook
    chasing = [trace for trace in view.traces if _is_loose(now, trace) and trails.can_be_lost(now, trace)]
    if view.located or not chasing or (not notebook.fleeing and now.ms_left < _LAST_STAND_MS):
        notebook.fleeing = False
    elif not notebook.fleeing and (notebook.flights < _MOST_FLIGHTS or now.must("download", "calm")):
        notebook.fleeing = any(
            _is_too_quick(now, trace) and (goals.is_biding_time(now) or trails.is_last_chance(now, trace))
            for trace in chasing
        )
        notebook.flights += notebook.fleeing
    if not notebook.fleeing:
        return None
    return routes.step_back(now) if len(view.line) > 1 else WAIT


def wipe_the_trail(now: Situation) -> str | None:
    """A Trace that cannot be outrun still ends at a Step whose log was cleaned behind its back."""
    view = now.view
    if trails.is_running(now, "erase"):
        return WAIT
    threats = [trace for trace in view.traces if _is_loose(now, trace) and _is_too_quick(now, trace)]
    if view.located or not threats or not now.can_run("erase"):
        return None
    ahead = [step for trace in threats for step in trace.path[max(1, trace.step + bool(trace.hop)) : -1]]
    cleanable = [step for step in ahead if step in view.line and _can_be_cleaned(now, now.systems[step])]
    if view.at in cleanable:
        return logs.go_to_the_log(now) or deck.swap_in(now, "erase") or pricing.at_best_pace(now, logs.ERASE)
    # With nothing to do here but wait, it is worth going back for.
    return routes.step_back(now) if cleanable and goals.is_biding_time(now) else None


def _can_be_cleaned(now: Situation, system: SystemView) -> bool:
    is_untried = not now.notebook.tried[system.name, logs.ERASE]
    return system.log is not None and not system.log.printed and routes_onward(system) and is_untried


def kill_the_tracer(now: Situation) -> str | None:
    """While a download runs, Corrodes the Trace, or the Bloodhound that would free it."""
    if not now.is_working or now.busy_with("run") or now.busy_with("copy") or now.view.located:
        return None
    if not any(trace.system == now.view.at and trace.likely_ms is not None for trace in now.view.traces):
        return None
    hounds = live(now.here, "bloodhound") if now.view.deck.misdirection_at in now.view.line else []
    pieces = [*live(now.here, "trace"), *hounds]
    if live(now.here, "regenerate") or any(piece.corroding for piece in pieces):
        return None
    for piece in pieces:
        option = now.listed(f"run corrode {piece.name}")
        if option and piece.area == FLOOR and not has_note(option, "miss-trips") and now.has_ration(option.text):
            return gates.walk_to(now, FLOOR) or pricing.at_best_pace(now, option.text)
    return None


def _is_loose(now: Situation, trace: TraceView) -> bool:
    """Not stopped, nor held for good. The Bloodhound that a tier's targets have is assumed until it is found."""
    if trace.earliest_ms is None:
        return False
    pieces = content.tiers()[now.view.job.tier].target_pieces if trace.system == now.notebook.first_target else ()
    found = [piece.program for piece in now.systems[trace.system].ice]
    return trace.likely_ms is not None or ("bloodhound" in pieces and "bloodhound" not in found)


def _is_too_quick(now: Situation, trace: TraceView) -> bool:
    raid_in_ms = (
        (trace.likely_ms or trace.earliest_ms or 0)
        + content.gear().connections[now.view.deck.connection].raid_ms
        - now.view.clock_ms
    )
    return goals.work_left_ms(now) + now.unplug_ms + _SAFETY_MS > raid_in_ms
