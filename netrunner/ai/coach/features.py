"""A turn as numbers for the evaluator, all from the view and the options."""

from collections.abc import Iterator
from math import tanh

from netrunner import content
from netrunner.ai.bots.expert import goals, opponents
from netrunner.ai.planner import combat, pricing, routes
from netrunner.ai.planner.context import DecisionContext, first, live_ice
from netrunner.content.gear import Capability
from netrunner.protocol.routes import barring, routes_onward
from netrunner.protocol.view import FLOOR, STOPPED, VAULT, SystemView

Features = Iterator[tuple[str, float]]

_SECONDS = 1000
_NEVER_MS = 60_000
_GOALS = ("download", "decrypt", "deliver", "clean", "calm", "admin", "switch", "record", "rob", "rewrite")
_TOOLS: tuple[Capability, ...] = ("misdirects", "severs", "blocks-sever", "silences", "corrodes")
_ARMS: tuple[Capability, ...] = ("severs", "blocks-sever")
_ICE: tuple[Capability, ...] = (
    "raises-alert",
    "sniffs-trails",
    "repairs-ice",
    "asks-datakey",
    "traces",
    "severs",
    "snares",
)


def features(ctx: DecisionContext) -> dict[str, float]:
    """A turn as a few dozen numbers, each from about 0 to 1. Those that are 0 are left out."""
    spare_ms = -goals.work_left_ms(ctx) - ctx.unplug_ms
    target = ctx.systems.get(ctx.job.system)
    progress = _setting(ctx), _progress(ctx), _way(ctx, target), _target(ctx, target)
    pressure = _clocks(ctx, spare_ms), _traces(ctx, spare_ms), _opponents(ctx), _deck(ctx)
    return {name: float(value) for part in (*progress, *pressure) for name, value in part if value}


def _margin(ms: int, scale_s: int) -> float:
    return tanh(ms / (scale_s * _SECONDS))


def _setting(ctx: DecisionContext) -> Features:
    job = ctx.job
    yield "tier", job.tier / 5
    yield f"tier-{job.tier}", 1
    yield f"job-{job.kind}", 1
    yield f"dice-{ctx.view.dice}", 1
    yield f"twist-{job.twist}", job.twist is not None


def _progress(ctx: DecisionContext) -> Features:
    view, job, goal = ctx.view, ctx.job, ctx.job.next_goal
    yield "done", job.done
    yield "steps-done", sum(each.done for each in job.goals) / len(job.goals)
    if goal:
        yield f"next-{goal.kind}", goal.kind in _GOALS
        yield "next-here", goal.system == view.at
        yield "next-open", goal.system in ctx.systems and routes_onward(ctx.systems[goal.system])
        yield "next-city", goal.city == ctx.here.city
    yield "working", ctx.is_working
    yield "work-left", _margin(goals.work_left_ms(ctx), 15)
    yield "downloaded", job.downloaded_ms / max(1, job.download_ms)
    yield "vital-key", ctx.required_key is not None
    held = [key for key in view.keys if key.held and key.system == job.system]
    yield from ((f"holds-{key.kind}", 1) for key in held if key.kind in ("password", "admin", "datakey"))
    yield "wrecked", any(system.wrecked for system in view.systems)
    yield "at-home", len(view.line) == 1 and view.clock_ms > 0
    yield "locked-out-here", not ctx.inside


def _way(ctx: DecisionContext, target: SystemView | None) -> Features:
    """How far there is to go, and how hard the next gate is."""
    view, here = ctx.view, ctx.here
    if target and not ctx.job.done:
        yield "bands-left", (abs(target.band - here.band) + (not ctx.inside) / 2) / 4
        ahead = [each for each in view.systems if here.band < each.band < target.band]
        bands = ([each for each in ahead if each.band == band] for band in {each.band for each in ahead})
        yield "danger-ahead", sum(min(0 if routes_onward(each) else each.danger for each in band) for band in bands) / 4
    yield "danger-here", 0 if ctx.inside else here.danger / 3
    yield "owners-system", here.owner == ctx.job.owner
    yield "evidence-here", min(1, here.log.evidence / 3) if here.log else 0
    yield "launching", ctx.busy_with("run")
    yield "hacking", ctx.busy_with("hack") or ctx.busy_with("tailgate")
    doors = (FLOOR, VAULT, ctx.job.prize) if ctx.at_target else (FLOOR,)
    if gate := first(each for door in doors for each in barring(here, door) if each.area == view.area):
        ways = (each for each in ctx.ways_past(gate) if not each.blocked)
        yield "at-a-gate", 1
        yield "gate-odds", max((float(pricing.chance(ctx, each)) for each in ways), default=0)
        yield "gate-misses", min(1, gate.misses / 3)
        yield "gate-corroding", gate.corroding


def _clocks(ctx: DecisionContext, spare_ms: int) -> Features:
    window_ms = ctx.ms_until("window") or 0
    yield "window", window_ms / 40_000
    yield "window-soon", 1 - _margin(window_ms, 12)
    for beat in ctx.view.schedule:
        yield f"beat-{beat.kind}", _margin(beat.at_ms - ctx.view.clock_ms, 8)
    yield "window-margin", _margin(window_ms + spare_ms, 20)
    yield "window-tight", 1 - _margin(window_ms + spare_ms, 5)
    for name, kind, named in (
        ("raid", "raid", None),
        ("move", "order", "move-prize"),
        ("erase", "order", "erase-prize"),
        ("handover", "handover", None),
        ("recall", "recall", None),
        ("restore", "restore", None),
        ("cue", "cue", None),
    ):
        if (in_ms := ctx.ms_until(kind, named)) is not None:
            yield name, 1
            yield f"{name}-margin", _margin(in_ms + spare_ms, 3)


def _traces(ctx: DecisionContext, spare_ms: int) -> Features:
    view = ctx.view
    yield "line", _margin(_SECONDS * routes.hops_along(view, view.line), 12)
    yield "cover", _margin(sum(ctx.systems[name].trace_hold_ms for name in view.line), 3)
    yield "false-trail", view.deck.misdirection_at in view.line
    running = [trace for trace in view.traces if trace.earliest_ms is not None]
    if running and not view.located:
        soonest_ms = min(trace.earliest_ms or 0 for trace in running) - view.clock_ms
        likely_ms = min(trace.likely_ms or view.clock_ms + _NEVER_MS for trace in running) - view.clock_ms
        yield "trace", 1
        yield "trace-close", 1 - _margin(soonest_ms, 3)
        yield "trace-likely", 1 - _margin(likely_ms, 6)
        yield "trace-margin", _margin(likely_ms + view.raid_ms + spare_ms, 5)
    alert = view.alert(view.job.owner)
    yield f"alert-{alert}", alert > 0
    yield "hunted-here", ctx.alert >= 2
    yield "caused", ctx.caused_alert / 3
    yield "must-calm", ctx.caused_alert / 3 if ctx.has_goal("calm") else 0
    yield "traces", min(1, (len(running) - 1) / 2) if running else 0
    yield "located", view.located
    yield "launches", min(1, len(ctx.upcoming("launch")) / 2)


def _opponents(ctx: DecisionContext) -> Features:
    view = ctx.view
    yield "hurt", 1 - view.body / content.rules().body
    yield "snared", view.snared
    if (surge_ms := ctx.ms_until("surge")) is not None:
        yield "surge", 1
        yield "surge-close", 1 - _margin(surge_ms, 1)
    yield "attacked", bool(ctx.upcoming("attack"))
    yield "keeper-due", bool(ctx.upcoming("arrive"))
    yield "keepers", min(1, len(ctx.keepers) / 2)
    yield "seen", any(each.sees_you and each.side == "staff" for each in view.opponents)
    yield "foes", min(1, len(combat.foes(ctx)) / 3)
    yield "foe-held", any(each.held for each in combat.foes(ctx))
    yield "keepers-close", min(1, sum(each.close for each in ctx.keepers) / 2)
    known = (*view.opponents, *view.last_seen)
    yield "sysops", min(1, sum(each.kind == "sysop" for each in known) / 2)
    yield "rival-close", any(each.kind == "rival" and each.close for each in view.opponents)
    yield "rival-held", any(each.kind == "rival" and each.held for each in view.opponents)
    yield "rooted", any(each.rooted for each in known)
    yield from ((f"met-{each.kind}", 1) for each in known if each.kind in ("sysop", "police", "rival"))
    yield "hunter", any(each.temper == "hunter" for each in known)
    yield "coward", any(each.temper == "coward" for each in known)
    yield "tracing-him", any(each.trace_hops is not None for each in known)


def _deck(ctx: DecisionContext) -> Features:
    deck = ctx.view.deck
    states = {slot.program: slot.state for slot in deck.programs if slot.carried}
    yield from ((f"up-{tag}", states.get(ctx.program(tag)) == "up") for tag in opponents.GUARDS)
    yield from ((f"lacks-{tag}", not ctx.carries(tag)) for tag in _TOOLS)
    yield "rolls", content.gear().connections[deck.connection].rolls
    yield from ((f"loaded-{tag}", states.get(ctx.program(tag), "spare") != "spare") for tag in _ARMS)
    yield "worn", min(1, sum(slot.worn for slot in deck.programs) / 6)
    yield "mods", len(deck.mods) / 3
    yield from ((f"mod-{content.mods()[name].family}", 1) for name in deck.mods)
    yield "exploits", bool(ctx.view.exploits)
    yield "phase", deck.phase_ms / 400


def _target(ctx: DecisionContext, target: SystemView | None) -> Features:
    if target is None:
        return
    yield "target-found", 1
    yield "target-secure", target.security == "secure"
    yield f"access-{target.access}", target.access != "denied"
    yield "at-target", ctx.at_target
    yield "in-vault", ctx.at_target and ctx.view.area == VAULT
    yield "target-down", target.down
    yield "vault-shut", bool(barring(target, VAULT))
    logins = barring(target, FLOOR)
    yield "unguessable", any(piece.lock and not content.rules().locks[piece.lock].guessable for piece in logins)
    yield "misses", min(1, sum(piece.misses for piece in target.ice) / 3)
    running = [piece for piece in target.ice if piece.state not in STOPPED]
    yield "live-ice", len(running) / 12
    yield "live-killer", any(content.programs()[piece.program].harms for piece in running)
    yield from ((f"live-{tag}", bool(live_ice(target, tag))) for tag in _ICE)
    yield "evidence", min(1, target.log.evidence / 3) if target.log else 0
    yield "foothold", bool(target.footholds)
    yield "edge", (target.notes + target.exploit) / 4
    yield "slowed", (target.phase_ms or 0) > content.tiers()[ctx.job.tier].phase_ms
    yield "spliced", any(piece.spliced for piece in target.ice)
    yield "moved-here", target.draw is not None
    prize = first(each for each in target.files if each.prize)
    yield "prize-seen", prize is not None
    yield "prize-cleared", prize is not None and prize.cleared and not barring(target, prize.name)
    yield "rewired", any(each.rewired for each in ctx.view.owners)
