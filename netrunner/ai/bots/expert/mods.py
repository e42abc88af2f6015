"""What mods are worth to the expert, by what their rules do, and when it uses those that must be used."""

from collections.abc import Callable

from netrunner import content
from netrunner.ai.planner import pricing
from netrunner.ai.planner.context import DecisionContext, first
from netrunner.protocol.actions import Action
from netrunner.protocol.options import Option
from netrunner.protocol.routes import barring
from netrunner.protocol.view import FLOOR, VAULT

_EFFECT_MS = {
    "quickens": 7500, "holds-traces": 7500, "opens-gate": 6500, "delays-wires": 6500, "speeds-download": 6500,
    "hurts": -500, "makes-noise": -500, "trips-alarms": -1500,
}  # fmt: skip
_USUAL_MS = 5500
_SPARE_BODY, _DEAR_GATE_MS = 6, 5000


def worth_ms(name: str) -> int:
    """Its first rule is what it is for. Any other counts only if it is a catch."""
    main, *others = content.mods()[name].rules
    return _EFFECT_MS.get(main.does, _USUAL_MS) + sum(min(0, _EFFECT_MS.get(rule.does, 0)) for rule in others)


def gain_ms(ctx: DecisionContext, name: str) -> int:
    """Its worth, less that of the mod that it would replace."""
    deck = ctx.view.deck
    if name in deck.mods:
        return 0
    lost_ms = min((worth_ms(each) for each in deck.mods), default=0) if len(deck.mods) >= deck.sockets else 0
    return max(0, worth_ms(name) - lost_ms)


def make_room(ctx: DecisionContext, option: Option | None) -> Action | None:
    if option is None or option.blocked is None or option.blocked.kind != "sockets-full":
        return None
    return ctx.can_do("eject", min(ctx.view.deck.mods, key=worth_ms))


def use_a_mod(ctx: DecisionContext) -> Action | None:
    if all(content.mods()[name].rules[0].does not in _MOMENTS for name in ctx.view.deck.mods):
        return None
    ready = (option.action for option in ctx.menu.of("use") if not option.blocked)
    return first(each for each in ready if _MOMENTS[content.mods()[each.target or ""].rules[0].does](ctx))


def _is_racing(ctx: DecisionContext) -> bool:
    return ctx.view.body > _SPARE_BODY and bool(ctx.upcoming("attack")) and not ctx.job.done


def _faces_a_dear_gate(ctx: DecisionContext) -> bool:
    gates = [
        gate for door in (FLOOR, VAULT, ctx.job.prize) for gate in barring(ctx.here, door) if gate.area == ctx.view.area
    ]
    if not gates or ctx.job.done or ctx.busy_with() or gates[0].corroding:
        return False
    bids = (pricing.best_bid(ctx, option) for option in ctx.ways_past(gates[0]) if not option.blocked)
    return all(bid.price_ms > _DEAR_GATE_MS for bid in bids if bid)


def _has_a_victim(ctx: DecisionContext) -> bool:
    return any(piece.splice_victim == keeper.name for piece in ctx.here.ice for keeper in ctx.keepers)


def _is_under_fire(ctx: DecisionContext) -> bool:
    launching = (ctx.ice_behind(moment) for moment in ctx.upcoming("launch"))
    return ctx.at_target and ctx.view.body > _SPARE_BODY and any(not (piece and piece.spliced) for piece in launching)


_MOMENTS: dict[str, Callable[[DecisionContext], bool]] = {
    "primes": _is_racing,
    "opens-gate": _faces_a_dear_gate,
    "springs-splices": _has_a_victim,
    "stalls-ice": _is_under_fire,
}
"""By the effect of a mod that is used, whether now is the time."""
