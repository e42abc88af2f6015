"""Doctrines that keepers and drones share: getting about, following leads, mending ice, and patrolling."""

from collections.abc import Callable

from netrunner import content
from netrunner.ai.minds.context import OpponentContext
from netrunner.ai.planner import combat
from netrunner.ai.planner.context import first
from netrunner.content.gear import Capability
from netrunner.protocol.actions import JACK_OUT, WAIT, Action
from netrunner.protocol.minds import Lead
from netrunner.protocol.routes import Ways, can_dial_from, routes_onward, shortest_ways
from netrunner.protocol.view import ALL, FLOOR, View

_SHUT, _MOST_SNARES = 1000, 2
_TRACK_EVERY_MS, _TRAIL_COLD_MS = 4000, 10_000


def open_ways(view: View) -> Ways:
    """The shortest ways that need no roll."""
    ways = shortest_ways(view, lambda _from, to: 0 if routes_onward(to) else _SHUT)
    return {name: (cost, way) for name, (cost, way) in ways.items() if cost < _SHUT}


def head_for(ctx: OpponentContext, system: str, area: str = "") -> Action | None:
    """The next step to a place. None on arrival, and when there is no way without a roll."""
    view = ctx.view
    if view.at == system:
        return ctx.can_step_towards(area) if area != view.area and area in ctx.here.areas else None
    _, way = open_ways(view).get(system, (0, ()))
    return ctx.can_do("go", way[0] if can_dial_from(view.area) else FLOOR) if way else None


def attack_with(*tags: Capability) -> Callable[[OpponentContext], Action | None]:
    """A doctrine that attacks the foe with the first of these that is worth a try."""

    def attack(ctx: OpponentContext) -> Action | None:
        # Snaring him again each time that he tears free would stall the fight.
        snare = ctx.run_action("snares", ctx.foe.name) if ctx.foe else None
        is_spent = snare is not None and not ctx.has_tries(snare, _MOST_SNARES)
        action = combat.attack(ctx, ctx.foe, *(tag for tag in tags if tag != "snares" or not is_spent))
        return ctx.count_try(snare) if snare and action == snare else action

    return attack


def struggle(ctx: OpponentContext) -> Action | None:
    return ctx.can_do("struggle") if ctx.view.snared else None


def sprint(ctx: OpponentContext) -> Action | None:
    return ctx.can_run("outruns")


def stay_with_the_foe(ctx: OpponentContext) -> Action | None:
    return WAIT if ctx.foe else None


def leave(_ctx: OpponentContext) -> Action:
    return JACK_OUT


def answer_the_alarm(ctx: OpponentContext) -> Action | None:
    alarm = ctx.post.ringing
    if alarm is None:
        return None
    # An Alarm is found on entering its area, so he steps out if it starts to ring beside him.
    way_out = FLOOR if ctx.view.area != FLOOR else ctx.here.areas[0]
    is_beside = (alarm.system, alarm.area) == (ctx.view.at, ctx.view.area)
    return head_for(ctx, alarm.system, way_out if is_beside else alarm.area)


def pursue(ctx: OpponentContext) -> Action | None:
    """Goes to where somebody is, or was last seen, unless the log has newer word of him."""
    if ctx.foe:
        return None
    seen = [Lead(each.system, each.area, each.seen_ms) for each in (*ctx.view.opponents, *ctx.view.last_seen)]
    lead, evidence = max(seen, key=lambda each: each.at_ms, default=None), ctx.post.evidence
    return _follow(ctx, lead) if lead and not (evidence and evidence.at_ms > lead.at_ms) else None


def come_down_the_line(ctx: OpponentContext) -> Action | None:
    """From Hunting on, he goes to wherever the intruder's line ends, and sweeps until he finds him."""
    quarry = None if ctx.foe else ctx.post.quarry
    if quarry is None or quarry.system not in open_ways(ctx.view):
        return None
    return head_for(ctx, quarry.system, quarry.area) or ctx.can_do("sweep")


def go_to_the_evidence(ctx: OpponentContext) -> Action | None:
    return _follow(ctx, ctx.post.evidence) if ctx.post.evidence and not ctx.foe else None


def track(ctx: OpponentContext) -> Action | None:
    """Runs a Tracker now and then, while nobody is in sight and the trail is warm."""
    times = [each.seen_ms for each in ctx.view.last_seen] + ([ctx.post.evidence.at_ms] if ctx.post.evidence else [])
    is_warm = bool(times) and ctx.view.clock_ms - max(times) < _TRAIL_COLD_MS
    is_due = is_warm and not ctx.view.opponents and ctx.view.clock_ms >= ctx.memory.settled_ms
    tracker = ctx.can_run("finds-trails") if is_due else None
    if tracker:
        ctx.remember(settled_ms=ctx.view.clock_ms + _TRACK_EVERY_MS)
    return tracker


def trace_the_foe(ctx: OpponentContext) -> Action | None:
    return launch_a_trace(ctx) if ctx.foe and ctx.foe.kind in ("decker", "rival") else None


def launch_a_trace(ctx: OpponentContext) -> Action | None:
    trace = first(piece for piece in ctx.here.ice if content.does(piece.program, "traces"))
    return ctx.can_do("launch", trace.name) if trace and not ctx.upcoming("launch") else None


def mend(ctx: OpponentContext, only: Capability | None = None) -> Action | None:
    """Switches this system's ice back on, or walks to the nearest broken piece and repairs it."""
    pieces = [piece for piece in ctx.here.ice if only is None or content.does(piece.program, only)]
    repairs = [option.action.target for option in ctx.menu.of("repair")] if pieces else []
    broken = [piece for piece in pieces if piece.name in repairs]
    if switched_off := first(piece for piece in broken if piece.state == "off"):
        return ctx.can_do("enable", ALL) or ctx.can_do("enable", switched_off.name)
    nearest = min(broken, key=lambda piece: piece.area != ctx.view.area, default=None)
    return (head_for(ctx, ctx.view.at, nearest.area) or ctx.can_do("repair", nearest.name)) if nearest else None


def mend_this_area(ctx: OpponentContext) -> Action | None:
    return first(option.action for option in ctx.menu.of("repair") if not option.blocked)


def patrol(ctx: OpponentContext) -> Action | None:
    """Visits each room of his post in turn, by way of the main floor."""
    if ctx.view.at != ctx.post.system:
        return head_for(ctx, ctx.post.system)
    rooms = _rooms(ctx)
    if not rooms:
        return WAIT
    goal = rooms[ctx.memory.stops % len(rooms)]
    if goal != ctx.view.area:
        return ctx.can_step_towards(goal)
    ctx.remember(stops=ctx.memory.stops + 1)
    return ctx.can_do("go", FLOOR)


def leave_after_rounds(ctx: OpponentContext, rounds: int = 1) -> Action | None:
    """Leaves once he has patrolled so many times, if the owner is Quiet."""
    is_over = ctx.view.alert(ctx.job.owner) == 0 and ctx.memory.stops >= rounds * len(_rooms(ctx))
    return JACK_OUT if is_over and not ctx.foe else None


def _rooms(ctx: OpponentContext) -> list[str]:
    return [area for area in ctx.systems[ctx.post.system].areas if area != FLOOR]


def _follow(ctx: OpponentContext, lead: Lead) -> Action | None:
    """He sweeps the place once, and is then done with every lead up to that one."""
    if lead.at_ms <= ctx.memory.checked_ms:
        return None
    if step := head_for(ctx, lead.system, lead.area):
        return step
    ctx.remember(checked_ms=lead.at_ms)
    return ctx.can_do("sweep") if ctx.view.at == lead.system else None
