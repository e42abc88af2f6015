"""The `novice` bot: the shortest way, the best single odds at each gate, and no preparation."""

from collections.abc import Callable, Iterable

from netrunner.ai.bots.playing import Play
from netrunner.ai.planner import access, routes
from netrunner.ai.planner.context import DecisionContext, first, has_note
from netrunner.content.gear import Capability
from netrunner.protocol.actions import JACK_OUT, WAIT, Action
from netrunner.protocol.job import GoalKind, GoalView
from netrunner.protocol.options import Option
from netrunner.protocol.routes import barring, can_dial_from, next_area, shortest_ways
from netrunner.protocol.view import FLOOR, LOG, VAULT, IceView, KeyView

_UNKNOWN_ODDS = 0.5


def bot(_seed: str) -> Play:
    return lambda view, menu: choose(DecisionContext(view, menu)) or WAIT


def choose(ctx: DecisionContext) -> Action | None:
    goal = ctx.job.next_goal
    if goal is None:
        return JACK_OUT
    if ctx.view.snared:
        return ctx.can_do("struggle")
    if ctx.busy_with():
        return WAIT
    if not ctx.is_chasing and (key := ctx.required_key):
        return _fetch(ctx, key)
    if anywhere := _FROM_ANYWHERE.get(goal.kind):
        return anywhere(ctx, goal)
    return _enter(ctx, goal.system, goal.city) or _FROM_INSIDE.get(goal.kind, _handle)(ctx, goal)


def _fetch(ctx: DecisionContext, key: KeyView) -> Action | None:
    if step := _enter(ctx, key.kept_at, key.kept_in_city):
        return step
    unread = first(file for file in ctx.here.files if file.kind == "paper" and file.text is None)
    return _use(ctx, "read", unread.name) if unread else _walk(ctx, VAULT)


def _handle(ctx: DecisionContext, goal: GoalView) -> Action | None:
    """Works on a goal whose kind is the verb to use on its file or device."""
    step = _use(ctx, goal.kind, goal.thing)
    is_early = ctx.view.clock_ms + ctx.phase_ms < (goal.from_ms or 0)
    return WAIT if is_early and step == Action(goal.kind, target=goal.thing) else step


def _use(ctx: DecisionContext, verb: str, name: str) -> Action | None:
    thing = access.find_thing(ctx, name)
    if thing is None:
        return _walk(ctx, VAULT) or ctx.can_do("sift", ctx.view.at)
    return _walk(ctx, thing.area) or _do(ctx, verb, name) or ctx.can_do("crack", name)


def _clean(ctx: DecisionContext, _goal: GoalView) -> Action | None:
    step = _walk(ctx, ctx.here.log.area) if ctx.here.log else None
    return step or ctx.can_run("erases-logs", LOG) or ctx.can_load("erases-logs") or ctx.can_do("purge", LOG)


def _plant(ctx: DecisionContext, goal: GoalView) -> Action | None:
    return _walk(ctx, ctx.console) or _likelier(ctx, "eavesdrops", "backdoor", goal.system)


def _crash(ctx: DecisionContext, goal: GoalView) -> Action | None:
    if goal.system in ctx.view.line:
        return _dial(ctx, ctx.view.line[-2])
    return _likelier(ctx, "crashes", "wreck", goal.system) or _enter(ctx, goal.system, goal.city)


def _hunt(ctx: DecisionContext, goal: GoalView) -> Action | None:
    """Robs or traces a rival wherever he is met, and looks for him where the goal says."""
    mark = ctx.opponent(goal.thing)
    if mark and mark.close:
        return ctx.can_do("rob", mark.name) if goal.kind == "rob" else ctx.can_run("traces", mark.name)
    return (
        _enter(ctx, goal.system, goal.city)
        or (_walk(ctx, mark.area) if mark and mark.system == goal.system else None)
        or (ctx.can_do("sweep") if ctx.upcoming("handover") else None)
    )


def _calm(ctx: DecisionContext, goal: GoalView) -> Action | None:
    return _enter(ctx, goal.system, goal.city) or _clean(ctx, goal)


def _enter(ctx: DecisionContext, name: str, city: str) -> Action | None:
    """The next action towards being logged in to a system; None once that is so."""
    view = ctx.view
    if view.at == name:
        return None if ctx.inside else _log_in(ctx) or WAIT
    ways = shortest_ways(view)
    lead = routes.destination(view, {each: hops for each, (hops, _) in ways.items()}, name, city)
    step = ways[lead][1][:1] if lead else ()
    return (_dial(ctx, step[0]) if step and (ctx.inside or step == view.line[-2:-1]) else _log_in(ctx)) or WAIT


def _dial(ctx: DecisionContext, name: str) -> Action | None:
    return _do(ctx, "go", name if can_dial_from(ctx.view.area) else FLOOR)


def _walk(ctx: DecisionContext, area: str) -> Action | None:
    """The next action towards an area. None on arrival, and where there is no such area."""
    if area == ctx.view.area or area not in ctx.here.areas:
        return None
    return _do(ctx, "go", next_area(ctx.view.area, area)) or WAIT


def _log_in(ctx: DecisionContext) -> Action | None:
    gates = barring(ctx.here, FLOOR)
    return _force(ctx, gates[0]) if gates else _promote(ctx)


def _promote(ctx: DecisionContext) -> Action | None:
    return _likelier(ctx, "promotes", "hack", ctx.view.at)


def _do(ctx: DecisionContext, verb: str, target: str) -> Action | None:
    gate = ctx.gate_blocking(Action(verb, target=target))
    return _force(ctx, gate) if gate else ctx.can_do(verb, target)


def _force(ctx: DecisionContext, gate: IceView) -> Action | None:
    if gate.area != ctx.view.area:
        return ctx.can_step_towards(gate.area)
    if gate.corroding:
        return WAIT
    # Even a novice reads a warning that an attack will not get it in.
    attacks = (each for each in ctx.ways_past(gate) if not has_note(each, "guest-only"))
    return _likeliest(attacks) or (_promote(ctx) if gate.guards == FLOOR else None)


def _likelier(ctx: DecisionContext, tag: Capability, verb: str, target: str) -> Action | None:
    """Of a program and a verb that do the same job, the one with the better odds."""
    return _likeliest(map(ctx.option, (ctx.run_action(tag, target), Action(verb, target=target))))


def _likeliest(options: Iterable[Option | None]) -> Action | None:
    legal = (option for option in options if option and not option.blocked)
    best = max(legal, key=lambda option: _UNKNOWN_ODDS if option.odds is None else option.odds, default=None)
    return best.action if best else None


_FROM_ANYWHERE: dict[GoalKind, Callable[[DecisionContext, GoalView], Action | None]] = {
    "decrypt": lambda ctx, goal: ctx.can_do("unlock", goal.thing) or ctx.can_run("decrypts", goal.thing),
    "crash": _crash,
    "calm": _calm,
    "rob": _hunt,
    "trace": _hunt,
}
_FROM_INSIDE: dict[GoalKind, Callable[[DecisionContext, GoalView], Action | None]] = {
    "deliver": lambda ctx, goal: ctx.can_do("deliver", goal.system),
    "clean": _clean,
    "admin": lambda ctx, _goal: _promote(ctx),
    "plant": _plant,
    "tap": lambda ctx, goal: ctx.can_do("lookup", goal.system) or ctx.can_do("tap", goal.thing),
    "root": lambda ctx, goal: ctx.can_do("root", goal.thing),
    "rewrite": lambda ctx, goal: ctx.can_do("rewrite", goal.thing),
    "record": lambda _ctx, _goal: WAIT,
}
