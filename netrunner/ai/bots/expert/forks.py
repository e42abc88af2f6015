"""Choosing a way through a net of forks, and taking the draws that are worth their price. Worth is in milliseconds."""

from functools import cache

from netrunner import content
from netrunner.ai.bots.expert import mods
from netrunner.ai.planner import access, defence, disarming, routes
from netrunner.ai.planner.context import DecisionContext, live_ice
from netrunner.content.gear import Capability
from netrunner.protocol.actions import WAIT, Action, Move, Note
from netrunner.protocol.options import Option
from netrunner.protocol.routes import accepts_call, barring, neighbours, routes_onward
from netrunner.protocol.view import FLOOR, SystemView

_LOGIN_MS = (0, 3000, 5000, 14_000)
"""By danger."""
_GIFT_MS = {
    "admin": 9000, "password": 7000, "vault-password": 4000, "datakey": 4000, "cipher": 3000, "driver": 0,
    "notes": 12_000, "exploit": 3000, "expose": 1500, "diagnose": 1000, "profile": 1000, "survey": 0,
    "hinder": 16_000, "delay": 8000, "distract": 3000, "black-out": 4000, "disarm": 7000, "scramble": 4000,
    "address": 2000, "follow": 2000, "cash": 0,
}  # fmt: skip
_FOR_ONE_SYSTEM = ("admin", "password", "vault-password", "datakey", "notes", "profile")
_PROGRAM_MS, _MAINSTAY, _SOFT_TARGET_PERCENT = 2000, 3, 40
_MAINSTAYS: tuple[Capability, ...] = ("guesses-passwords", "corrodes", "silences", "hides", "slows-ice", "misdirects")
_TAKING_MS, _ASIDE_MS, _STUCK_MISSES = 1500, 2000, 3
_TRACED_MS, _GREETED_MS, _DISGUISE_DIVIDES = 20_000, 10_000, 2
_MS_PER_DANGER, _TRIES = 400, 2
_DRAWS_ABOVE_PERCENT = 60
_ALERT_MS = 6000
"""What it costs to raise the Alert of the job's owner."""


def travel(ctx: DecisionContext, name: str, city: str) -> Move | None:
    """As `routes.travel`, by the way whose draws best repay its dangers."""
    view = ctx.view
    if view.at == name or name not in ctx.systems or ctx.here.lane is None or ctx.systems[name].visited:
        return routes.travel(ctx, name, city)
    is_stuck = not ctx.inside and sum(gate.misses for gate in ctx.login_gates) >= _STUCK_MISSES
    step = None if is_stuck else _best_step(ctx, ctx.systems[name])
    return routes.step_to(ctx, step) if step else routes.travel(ctx, name, city)


def _best_step(ctx: DecisionContext, goal: SystemView) -> SystemView | None:
    """A way never goes back, and steps aside at most once in a band. A toll may be negative."""
    toll_ms = cache(lambda name: (ctx.blackboard.way_toll_ms or _toll_ms)(ctx, ctx.systems[name]))

    @cache
    def onward(name: str, may_step_aside: bool) -> tuple[int, str] | None:
        source, ways = ctx.systems[name], []
        for other, hops in neighbours(ctx.view, name):
            to = ctx.systems[other]
            is_forward = source.band < to.band <= goal.band
            is_aside = to.band == source.band and (may_step_aside or to is goal)
            if not ((is_forward or is_aside) and accepts_call(to, name)):
                continue
            if rest := (0, "") if to is goal else onward(other, is_forward):
                hops_ms = (hops + routes.toll(ctx, source, to)) * ctx.phase_ms + (0 if is_forward else _ASIDE_MS)
                ways.append((rest[0] + toll_ms(other) + hops_ms, other))
        return min(ways, default=None)

    best = onward(ctx.view.at, True)
    return ctx.systems[best[1]] if best else None


def _toll_ms(ctx: DecisionContext, system: SystemView) -> int:
    if system.visited and routes_onward(system):
        return 0
    misses = sum(gate.misses for gate in barring(system, FLOOR))
    login_ms = 0 if routes_onward(system) else _LOGIN_MS[system.danger] * (1 + misses)
    return login_ms + _greeting_ms(ctx, system) - max(0, best_gift(ctx, system)[0] - _TAKING_MS)


def _greeting_ms(ctx: DecisionContext, system: SystemView) -> int:
    """The price of what its Watchdogs are known to launch at a caller."""
    wires = (wire for piece in live_ice(system, "watches") for wire in piece.wires if wire.when == "connect")
    fired = [system.piece(wire.launch) for wire in wires if wire.launch]
    price_ms = sum(_TRACED_MS if piece and content.does(piece.program, "traces") else _GREETED_MS for piece in fired)
    return price_ms // _DISGUISE_DIVIDES if ctx.carries("disguises") else price_ms


def best_gift(ctx: DecisionContext, system: SystemView) -> tuple[int, Action | None]:
    reward = system.reward
    if (
        reward is None
        or reward.gone
        or system.name in ctx.blackboard.passed_up
        or ctx.is_chasing
        or not ctx.has_left(_DRAWS_ABOVE_PERCENT)
    ):
        return 0, None
    worths = ((_worth_ms(ctx, gift), action) for gift, action in zip(reward.gives, reward.actions, strict=True))
    return max(worths, key=lambda pair: pair[0])


def _worth_ms(ctx: DecisionContext, gift: Note) -> int:
    if gift.kind == "mod":
        return mods.gain_ms(ctx, gift.name)
    if gift.kind == "program":
        own = [slot.skill for slot in ctx.view.deck.programs if slot.program == gift.name and slot.carried]
        worth_ms = _PROGRAM_MS * (_MAINSTAY if content.does(gift.name, *_MAINSTAYS) else 1)
        return worth_ms if gift.amount > max(own, default=0) and (own or content.does(gift.name, *_MAINSTAYS)) else 0
    target = ctx.systems.get(ctx.job.system)
    if gift.kind in _FOR_ONE_SYSTEM and (gift.name != ctx.job.system or ctx.holds_admin_key):
        return 0
    is_soft = gift.kind == "password" and target is not None and target.security != "secure"
    return _GIFT_MS[gift.kind] * (_SOFT_TARGET_PERCENT if is_soft else 100) // 100


def take_the_draw(ctx: DecisionContext) -> Move | None:
    """Takes it if it is worth its time and what it sets off."""
    worth_ms, take = best_gift(ctx, ctx.here) if ctx.inside and not ctx.is_on_the_clock else (0, None)
    if take is None or not worth_ms:
        return None
    if ctx.busy_with(target=take.target):
        return WAIT
    option = ctx.option(take)
    danger = option.threat.danger if option and option.threat else 0
    if (option and option.time_ms + danger * _MS_PER_DANGER > worth_ms) or not ctx.has_tries(take, _TRIES):
        ctx.blackboard.passed_up.append(ctx.view.at)
        return None
    if ctx.busy_with("run"):
        return WAIT
    if step := access.reach(ctx, take) or mods.make_room(ctx, option):
        return step
    if option and option.firings and danger and (answer := disarming.answer_firings(ctx, option)):
        return answer
    if danger and ctx.here.owner == ctx.job.owner and _sounds_an_alarm(ctx, option) and worth_ms < _ALERT_MS:
        ctx.blackboard.passed_up.append(ctx.view.at)
        return None
    return (defence.raise_guards(ctx) if danger else None) or ctx.use_try(take, _TRIES)


def _sounds_an_alarm(ctx: DecisionContext, option: Option | None) -> bool:
    alarms = {piece.name for piece in live_ice(ctx.here, "raises-alert") if not piece.spliced}
    return option is not None and any(each.target in alarms for each in option.firings)
