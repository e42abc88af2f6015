"""Getting away unlocated: losing, stopping or killing a Trace, and leaving in time, clean if that is cheap."""

from collections import Counter

from netrunner import content
from netrunner.ai.bots.expert import goals
from netrunner.ai.planner import access, defence, disarming, pricing, routes, trails
from netrunner.ai.planner.context import DecisionContext, first, live_ice
from netrunner.protocol.actions import JACK_OUT, WAIT, Action, Move
from netrunner.protocol.routes import routes_onward, steps_ahead
from netrunner.protocol.view import FLOOR, HUNTING, LOG, SystemView, TraceView

_MARGIN_PHASES = 4
_MOST_LOGS, _MOST_HOPS_TO_A_LOG = 3, 6
_TIDYING_MS = 25_000
_QUICKEST_UNPLUG_MS = 1000
_SAFETY_MS = 1000
_LAST_STAND_MS = 14_000
"""With less of the window left, there is no time to come back."""
_MOST_FLIGHTS = 3
"""Work that starts afresh each time will never be done by running, so in the end the Trace is raced."""
_BLOODHOUND_TRIES = 4
_WIPES_A_STEP, _HOPS_PER_RETRY, _FAR_HOPS = 2, 4, 99


def beat_the_deadline(ctx: DecisionContext) -> Action | None:
    """Unplugs at the last safe moment, unless staying still has a chance of winning."""
    if ctx.ms_left > ctx.unplug_ms + _MARGIN_PHASES * ctx.phase_ms:
        return None
    might_finish = goals.work_left_ms(ctx) + _QUICKEST_UNPLUG_MS <= ctx.ms_left
    return JACK_OUT if ctx.job.done or not might_finish else None


def leave(ctx: DecisionContext) -> Move | None:
    if not ctx.job.done:
        return None
    if ctx.view.located:
        return JACK_OUT
    if _calm_could_end(ctx):
        return defence.silence_a_launch(ctx) or routes.step_back(ctx)
    return _fall_back(ctx) or _clean_logs(ctx) or JACK_OUT


def _calm_could_end(ctx: DecisionContext) -> bool:
    """Whether one more alarm, in the time that it takes to unplug, would undo a job that must stay quiet."""
    return ctx.at_target and ctx.has_goal("calm") and ctx.caused_alert > 0


def _fall_back(ctx: DecisionContext) -> Move | None:
    """Unplugging where the owner is Hunting leaves the line standing."""
    out_ms = ctx.view.clock_ms + ctx.unplug_ms
    is_due = any(beat.kind == "hunting" and beat.at_ms <= out_ms for beat in ctx.view.schedule)
    is_hunted = ctx.alert >= HUNTING or (is_due and ctx.here.owner == ctx.job.owner)
    step = routes.step_back(ctx) if is_hunted else None
    return None if step == WAIT and not ctx.busy_with() else step


def _clean_logs(ctx: DecisionContext) -> Move | None:
    has_time = ctx.blackboard.style.takes_detours and ctx.ms_left >= _TIDYING_MS and not ctx.is_hurried
    # More moving about could undo a job that needs a clean log or a calm owner.
    is_safe = not ctx.has_goal("clean", "calm")
    if not (has_time and is_safe and ctx.has_program("erases-logs")) or ctx.blackboard.abandoned_logs:
        return None
    dirty = [system for system in ctx.view.systems if system.log and system.log.evidence]
    if not 0 < len(dirty) <= _MOST_LOGS or any(system.log and system.log.printed for system in dirty):
        return None
    plan = routes.Routes(ctx)
    if any(plan.costs.get(system.name, _FAR_HOPS) > _MOST_HOPS_TO_A_LOG for system in dirty):
        return None
    nearest = min(dirty, key=lambda system: plan.costs[system.name])
    return None if ctx.view.alert(nearest.owner) >= HUNTING else plan.enter(nearest.name) or trails.tidy_the_log(ctx)


def note_traces(ctx: DecisionContext) -> None:
    """Brings the blackboard's record of Traces up to date. It is called once a turn."""
    view, board = ctx.view, ctx.blackboard
    paths = [trace.path for trace in view.traces]
    was_cut_off = len(view.line) == 1 and len(board.line) > 2
    board.cut_traces = [path for path in paths if was_cut_off or path in board.cut_traces]
    # A log that was cleaned before a Trace started does nothing to it.
    board.wipes = board.wipes if 0 < len(paths) <= board.traces_seen else []
    board.line, board.traces_seen = view.line, len(paths)


def outrun(ctx: DecisionContext) -> Move | None:
    """A Trace that would bring the raid too soon is lost by running back along the line, at the last safe moment."""
    board = ctx.blackboard
    chasing = [trace for trace in ctx.view.traces if _is_a_threat(ctx, trace) and trails.can_be_lost(ctx, trace)]
    if ctx.view.located or not chasing:
        board.fleeing = False
    elif not board.fleeing and _may_flee(ctx):
        too_quick = (trace for trace in chasing if _is_too_quick(ctx, trace))
        board.fleeing = any(goals.is_only_waiting(ctx) or trails.is_last_chance(ctx, trace) for trace in too_quick)
        board.flights += board.fleeing
    return routes.step_back(ctx) if board.fleeing else None


def wipe_the_trail(ctx: DecisionContext) -> Move | None:
    """A Trace that cannot be outrun still ends at a Step whose log was cleaned after it started."""
    if ctx.is_launching("erases-logs"):
        return WAIT
    if ctx.view.located or not ctx.view.traces or not ctx.has_program("erases-logs"):
        return None
    threats = [each for each in ctx.view.traces if _is_a_threat(ctx, each) and _is_too_quick(ctx, each)]
    tries = Counter(ctx.blackboard.wipes)
    ahead = (step for trace in threats for step in steps_ahead(trace) if tries[step] < _WIPES_A_STEP)
    steps = [step for step in ahead if _can_be_cleaned(ctx.systems[step])]
    if not steps:
        return None
    plan = routes.Routes(ctx)
    near = min(steps, key=lambda step: plan.costs.get(step, _FAR_HOPS) + _HOPS_PER_RETRY * tries[step])
    if near == ctx.view.at:
        return trails.go_to_the_log(ctx) or ctx.can_load("erases-logs") or _wipe(ctx)
    can_outrun = all(trails.can_be_lost(ctx, each) and trails.checks_out_of_sight(ctx, each) > 0 for each in threats)
    return None if (can_outrun and _may_flee(ctx)) or near not in plan.costs else plan.enter(near)


def _wipe(ctx: DecisionContext) -> Action | None:
    bid = first(pricing.bids(ctx, ctx.run_action("erases-logs", LOG)))
    ctx.blackboard.wipes.append(ctx.view.at)
    return bid.action if bid else None


def _can_be_cleaned(system: SystemView) -> bool:
    return system.log is not None and not system.log.printed and routes_onward(system)


def _may_flee(ctx: DecisionContext) -> bool:
    has_flights = ctx.blackboard.flights < _MOST_FLIGHTS or ctx.has_goal("download")
    return has_flights and ctx.ms_left >= _LAST_STAND_MS


def wall_off_the_trace(ctx: DecisionContext) -> Move | None:
    """Bars the line before a Trace leaves its system. An admin's jam has that system's skill, and so comes first."""
    if not ctx.is_working or ctx.busy_with("run") or any(piece.toward for piece in ctx.view.dropped):
        return None
    is_at_the_door = any(trace.system == ctx.view.at and trace.step == trace.hop == 0 for trace in ctx.view.traces)
    if not (is_at_the_door or ctx.launch_here("traces")):
        return None
    if jam := ctx.can_do("jam", ctx.view.line[-2]):
        return jam
    wall = ctx.run_action("walls-off")
    return (ctx.can(wall) or access.walk_to(ctx, FLOOR)) if ctx.option(wall) and not ctx.keepers else None


def disable_bloodhound(ctx: DecisionContext) -> Action | None:
    """Corrodes a Bloodhound in this area once a Trace is likely, so that a false trail will hold it for good."""
    if not (ctx.at_target and ctx.inside) or ctx.job.done or ctx.view.located or ctx.blackboard.fleeing:
        return None
    is_likely = ctx.alert or ctx.keepers or any(trace.system == ctx.view.at for trace in ctx.view.traces)
    if not is_likely or ctx.view.deck.misdirection_at not in ctx.view.line or live_ice(ctx.here, "repairs-ice"):
        return None
    for hound in live_ice(ctx.here, "sniffs-trails"):
        if ctx.busy_with(target=hound.name):
            return WAIT
        is_at_hand = hound.area == ctx.view.area and not hound.corroding
        if is_at_hand and (corrode := disarming.quiet_attack(ctx, "corrodes", hound)):
            return ctx.use_try(corrode, _BLOODHOUND_TRIES)
    return None


def disable_trace(ctx: DecisionContext) -> Move | None:
    """While a download runs, Corrodes the Trace, or the Bloodhound that would free it."""
    is_free = ctx.is_working and not ctx.busy_with("run") and not ctx.busy_with("copy")
    if not is_free or ctx.view.located or not ctx.is_traced_from_here:
        return None
    hounds = live_ice(ctx.here, "sniffs-trails") if ctx.view.deck.misdirection_at in ctx.view.line else []
    pieces = [*live_ice(ctx.here, "traces"), *hounds]
    if live_ice(ctx.here, "repairs-ice") or any(piece.corroding for piece in pieces):
        return None
    attacks = (disarming.quiet_attack(ctx, "corrodes", piece) for piece in pieces if piece.area == FLOOR)
    corrode = first(each for each in attacks if each and ctx.has_tries(each))
    return (access.walk_to(ctx, FLOOR) or pricing.try_at_best_pace(ctx, corrode)) if corrode else None


def _is_a_threat(ctx: DecisionContext, trace: TraceView) -> bool:
    """Neither stopped nor held for good. The Bloodhound that a tier's targets have is assumed until it is found."""
    if trace.earliest_ms is None or _is_losing_its_bloodhound(ctx, trace):
        return False
    roles = content.tiers()[ctx.job.tier].target_pieces if trace.system == ctx.blackboard.first_target else ()
    is_expected = any(content.does(content.pattern_book().roles[role].program, "sniffs-trails") for role in roles)
    is_found = any(content.does(piece.program, "sniffs-trails") for piece in ctx.systems[trace.system].ice)
    return trace.likely_ms is not None or (is_expected and not is_found)


def _is_losing_its_bloodhound(ctx: DecisionContext, trace: TraceView) -> bool:
    system = ctx.systems[trace.system]
    hounds = live_ice(system, "sniffs-trails")
    is_dying = bool(hounds) and all(piece.corroding for piece in hounds) and not live_ice(system, "repairs-ice")
    return is_dying and ctx.view.deck.misdirection_at in steps_ahead(trace)


def _is_too_quick(ctx: DecisionContext, trace: TraceView) -> bool:
    """Whether its raid would come before the job could be finished."""
    located_in_ms = (trace.likely_ms or trace.earliest_ms or 0) - ctx.view.clock_ms
    raid_in_ms = located_in_ms + content.gear().connections[ctx.view.deck.connection].raid_ms
    return goals.work_left_ms(ctx) + ctx.unplug_ms + _SAFETY_MS > raid_in_ms
