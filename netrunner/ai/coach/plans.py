"""The plans that are worth setting against the usual one."""

from collections.abc import Iterator
from itertools import chain

from netrunner import content
from netrunner.ai.bots.expert import goals
from netrunner.ai.coach.position import Plan, Position
from netrunner.ai.planner import combat, pricing
from netrunner.ai.planner.context import DecisionContext, first, has_note
from netrunner.content.gear import Capability
from netrunner.protocol.actions import JACK_OUT, NORMAL_PACE, WAIT, Action, as_chain
from netrunner.protocol.options import Option
from netrunner.protocol.routes import can_dial_from
from netrunner.protocol.view import FLOOR, View

_GUARDS: tuple[Capability, ...] = ("hides", "blocks-sever", "dodges", "absorbs-harm")
_ATTACKS: tuple[Capability, ...] = ("severs", "stuns")
_ANSWERS: tuple[Capability, ...] = ("silences", "splices", "corrodes")
_DELAYS = ("step-back", "retreat", "pause")
_PAUSE_PHASES, _LONGEST_STAY, _RETREAT_STEPS, _OTHER_WAYS = 4, 7, 3, 2


def is_tense(view: View) -> bool:
    is_watched = any(each.side == "staff" and each.system == view.at and not each.asleep for each in view.opponents)
    return view.located or is_watched or bool(view.traces) or any(moment.danger for moment in view.timeline)


def challengers(position: Position) -> dict[Plan, str]:
    """Each with its kind."""
    ctx, usual = position.ctx, position.usual
    option = ctx.option(as_chain(usual[0])[0])
    found = chain(_under_threat(ctx) if is_tense(ctx.view) else (), _instead_of(ctx, option) if option else ())
    plans: dict[Plan, str] = {}
    for kind, plan in chain([("instinct", (position.instinct[0],))], found):
        opening = ctx.open_option(as_chain(plan[0])[0]) if plan and plan != usual else None
        if opening and not _wastes_work(ctx, opening):
            plans.setdefault(plan, kind)
    return plans


def least_gain(kind: str) -> float:
    """A plan that only puts a danger off flatters itself, since its playouts end before the danger does."""
    return 0.1 if kind in _DELAYS else 0.03 if kind in _GUARDS else 0.05


def _wastes_work(ctx: DecisionContext, option: Option) -> bool:
    return has_note(option, "aborts") and not ctx.upcoming("surge")


def is_hounded(ctx: DecisionContext) -> bool:
    """Whether there is anything that leaving would get away from."""
    is_struck = ctx.upcoming("surge", "attack") or any(ctx.launch_here(tag) for tag in ("severs", "snares", "stuns"))
    return bool(is_struck or combat.foes(ctx) or any(trace.likely_ms for trace in ctx.view.traces))


def _under_threat(ctx: DecisionContext) -> Iterator[tuple[str, Plan]]:
    view = ctx.view
    if ctx.job.done:
        yield "unplug", (JACK_OUT,)
    elif is_hounded(ctx) and (move := goals.pursue(_in_a_hurry(ctx))):
        yield "press-on", (move,)
    if len(view.line) > 1 and is_hounded(ctx):
        way_out = [] if can_dial_from(view.area) else [FLOOR]
        steps = [Action("go", target=name) for name in (*way_out, *reversed(view.line[:-1]))]
        yield "step-back", tuple(steps[: len(way_out) + 1])
        yield "retreat", tuple(steps[: len(way_out) + _RETREAT_STEPS])
    yield from ((tag, (ctx.run_action(tag),)) for tag in _GUARDS)
    for foe in combat.foes(ctx)[:1]:
        yield from ((tag, (ctx.run_action(tag, foe.name),)) for tag in _ATTACKS)
    if launch := first(each for each in ctx.upcoming("launch") if each.system == view.at):
        yield from ((tag, (ctx.run_action(tag, launch.name),)) for tag in _ANSWERS)
    if ctx.keepers:
        yield "pause", (WAIT,) * _PAUSE_PHASES


def _in_a_hurry(ctx: DecisionContext) -> DecisionContext:
    hurried = DecisionContext(ctx.view, ctx.menu, ctx.blackboard.copy())
    hurried.is_hurried = True
    return hurried


def _instead_of(ctx: DecisionContext, option: Option) -> Iterator[tuple[str, Plan]]:
    action = option.action
    if option.about == "ice" and (piece := ctx.here.piece(action.target)) and piece.guards:
        bids = pricing.bids(ctx, *(each.action for each in ctx.ways_past(piece) if each.action != action))
        yield from (("other-way", (bid.action,)) for bid in sorted(bids, key=lambda bid: bid.price_ms)[:_OTHER_WAYS])
    if action.verb == "run" and option.working and not content.programs()[action.program or ""].up:
        yield from ((pace, (action.at_pace(pace),)) for pace in (NORMAL_PACE, "patient"))
    if has_note(option, "aborts"):
        yield "stay", (WAIT,) * min(_LONGEST_STAY, -(-(ctx.view.tasks[-1].due_ms - ctx.view.clock_ms) // ctx.phase_ms))
    if action.verb == "go" and option.about == "system" and action.target not in ctx.view.line:
        calls = (each for each in ctx.menu.of("go") if each.about == "system" and each.action != action)
        onward = (each for each in calls if ctx.systems[each.action.target or ""].band > ctx.here.band)
        yield from (("fork", (each.action,)) for each in onward)
