"""Answers to a Trace: lose it, wipe its trail, or kill it."""

from collections import Counter
from fractions import Fraction
from math import prod

from netrunner import content
from netrunner.ai.bots.expert import goals, logs
from netrunner.ai.planner import deck, gates, pricing, routes, trails
from netrunner.ai.planner.routes import Routes
from netrunner.ai.planner.situation import WAIT, Situation, has_note, live, percent
from netrunner.protocol.routes import routes_onward
from netrunner.protocol.view import FLOOR, TraceView

_SAFETY_MS = 3000
_LAST_STAND_MS = 18_000
"""With less of the window left, there is no time to come back."""
_MOST_FLIGHTS = 3
"""Work that starts afresh each time will never be done by running, so in the end the Trace is raced."""
_TRIES_AT_A_HOUND = 4
_SAFE_BELOW = percent(12)
_WIPES_A_STEP, _HOPS_PER_RETRY, _FAR_HOPS = 2, 4, 99


def take_note(now: Situation) -> None:
    view, notebook = now.view, now.notebook
    paths = [trace.path for trace in view.traces]
    was_cut_off = len(view.line) == 1 and len(notebook.line) > 2
    notebook.cut_traces = [path for path in paths if was_cut_off or path in notebook.cut_traces]
    # A log that was cleaned before a Trace started does nothing to it.
    notebook.wipes = notebook.wipes if 0 < len(paths) <= notebook.traces_seen else []
    notebook.line, notebook.traces_seen = view.line, len(paths)


def outrun(now: Situation) -> str | None:
    """A Trace that would bring the raid too soon is lost by running back along the line, at the last safe moment."""
    view, notebook = now.view, now.notebook
    chasing = [trace for trace in view.traces if _is_loose(now, trace) and trails.can_be_lost(now, trace)]
    if view.located or not chasing:
        notebook.fleeing = False
    elif not notebook.fleeing and _may_flee(now):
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
    if view.located or not view.traces or not now.can_run("erase"):
        return None
    threats = [
        each for each in view.traces if _is_loose(now, each) and _is_too_quick(now, each) and _may_live(now, each)
    ]
    steps = [step for trace in threats for step in trails.steps_ahead(trace) if _can_be_cleaned(now, step)]
    if not steps:
        return None
    tries = Counter(step for step, _ in now.notebook.wipes)
    plan = Routes(now)
    near = min(steps, key=lambda step: plan.costs.get(step, _FAR_HOPS) + _HOPS_PER_RETRY * tries[step])
    if near == view.at:
        return logs.go_to_the_log(now) or deck.swap_in(now, "erase") or _wipe(now)
    will_outrun = _may_flee(now) and all(
        trails.can_be_lost(now, trace) and trails.checks_out_of_sight(now, trace) > 0 for trace in threats
    )
    return None if will_outrun or near not in plan.costs else plan.enter(near)


def _wipe(now: Situation) -> str | None:
    option = now.listed(logs.ERASE)
    bid = pricing.best_pace(now, option) if option and not option.blocked else None
    now.notebook.wipes.append((now.view.at, bid.chance if bid else Fraction(0)))
    return bid.text if bid else None


def _may_live(now: Situation, trace: TraceView) -> bool:
    """The result of an Erase is hidden, so it goes by the odds."""
    return prod(1 - chance for step, chance in now.notebook.wipes if step in trails.steps_ahead(trace)) > _SAFE_BELOW


def _can_be_cleaned(now: Situation, step: str) -> bool:
    system = now.systems[step]
    has_tries = sum(each == step for each, _ in now.notebook.wipes) < _WIPES_A_STEP
    return system.log is not None and not system.log.printed and routes_onward(system) and has_tries


def _may_flee(now: Situation) -> bool:
    return now.ms_left >= _LAST_STAND_MS and (now.notebook.flights < _MOST_FLIGHTS or now.must("download", "calm"))


def kill_the_hound(now: Situation) -> str | None:
    """Once a Trace is likely, for without its Bloodhound a false trail holds it for good."""
    is_likely = now.alert or now.keepers or any(trace.system == now.view.at for trace in now.view.traces)
    if not (now.at_target and now.inside and is_likely) or now.view.job.done or now.view.located:
        return None
    if now.view.deck.misdirection_at not in now.view.line or live(now.here, "regenerate") or now.notebook.fleeing:
        return None
    for hound in live(now.here, "bloodhound"):
        text, option = f"run corrode {hound.name}", now.listed(f"run corrode {hound.name}")
        if now.busy_with(target=hound.name):
            return WAIT
        if option and hound.area == now.view.area and not hound.corroding and not has_note(option, "miss-trips"):
            return now.ration(text, _TRIES_AT_A_HOUND)
    return None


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
    if trace.earliest_ms is None or _is_losing_its_hound(now, trace):
        return False
    pieces = content.tiers()[now.view.job.tier].target_pieces if trace.system == now.notebook.first_target else ()
    found = [piece.program for piece in now.systems[trace.system].ice]
    return trace.likely_ms is not None or ("bloodhound" in pieces and "bloodhound" not in found)


def _is_losing_its_hound(now: Situation, trace: TraceView) -> bool:
    system = now.systems[trace.system]
    hounds = live(system, "bloodhound")
    is_dying = bool(hounds) and all(piece.corroding for piece in hounds) and not live(system, "regenerate")
    return is_dying and now.view.deck.misdirection_at in trails.steps_ahead(trace)


def _is_too_quick(now: Situation, trace: TraceView) -> bool:
    raid_in_ms = (
        (trace.likely_ms or trace.earliest_ms or 0)
        + content.gear().connections[now.view.deck.connection].raid_ms
        - now.view.clock_ms
    )
    return goals.work_left_ms(now) + now.unplug_ms + _SAFETY_MS > raid_in_ms
