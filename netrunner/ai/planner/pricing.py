"""Compares options by one figure for odds, time and noise: the milliseconds that a success is expected to cost."""

from collections.abc import Iterable
from fractions import Fraction

from attrs import frozen

from netrunner import content
from netrunner.ai.planner.context import DecisionContext, first, live_ice, percent
from netrunner.core.dice import MODELS, Attempt, odds
from netrunner.protocol.actions import NORMAL_PACE, WAIT, Action
from netrunner.protocol.options import Option
from netrunner.protocol.view import HUNTING

_MS_PER_DANGER, _SLOWEST_CORROSION_MS = 1200, 6000
_NOTE_MS = {"guest-only": 60_000, "integral": 25_000, "raises-alert": 4000}
"""What it costs to succeed in spite of a warning."""
_HOLE_ALARM_MS = 2000
"""A bad miss at a hole trips the Alarms."""
_TARGET_HASTE, _HUNTED_HASTE = 3, 6
_HOLDS_UNDER_REPAIR, _HOLDS_UNDER_KEEPER = percent(50), percent(55)
_HOPELESS, _AFTER_BEAT_MS = percent(4), 8000
_UNREACHABLE, _MOST_TRIES = percent(5), 1000


@frozen
class Bid:
    """An action at a pace, with its odds and its price."""

    action: Action
    chance: Fraction
    price_ms: int


def chance(ctx: DecisionContext, option: Option, bonus: int = 0) -> Fraction:
    """The odds of success, with an estimate for any skill that is not known."""
    working, model = option.working, MODELS[ctx.view.dice]
    if working is None:
        return Fraction(1)
    skill = working.skill + sum(amount for _, amount in working.modifiers) + bonus
    against = working.against or _likely_ice_skill(ctx) if working.contest else None
    if model.retry_step(-1) < 0:
        return odds(model, Attempt(skill, against=against))
    # Where each miss helps the next try, one success in so many tries is the honest figure.
    tries = (1 + misses for misses in range(20) if odds(model, Attempt(skill + misses, against=against)))
    return next((Fraction(1, count) for count in tries), _UNREACHABLE)


def best_bid(ctx: DecisionContext, option: Option, within_ms: int | None = None) -> Bid | None:
    """The option at its cheapest pace. None if no pace is quick enough."""
    program, paces = content.programs().get(option.action.program or ""), content.rules().paces
    is_paced = program is not None and not program.up and option.working is not None
    times = {pace: option.time_ms * paces[pace].time_percent // 100 for pace in (paces if is_paced else [NORMAL_PACE])}
    in_time = [pace for pace in times if within_ms is None or times[pace] <= within_ms]
    # A slow launch is no use if a Trace is about to drive the decker off.
    brisk = [pace for pace in in_time if times[pace] <= option.time_ms] if ctx.launch_here("traces") else []
    return cheapest(_bid(ctx, option, pace, times[pace]) for pace in brisk or in_time)


def bids(ctx: DecisionContext, *actions: Action) -> list[Bid]:
    """The best bid for each of the actions that is open."""
    return [bid for action in actions if (option := ctx.open_option(action)) and (bid := best_bid(ctx, option))]


def cheapest(candidates: Iterable[Bid]) -> Bid | None:
    return min(candidates, key=lambda bid: bid.price_ms, default=None)


def try_at_best_pace(ctx: DecisionContext, action: Action, least_percent: int = 0, limit: int = 1) -> Action | None:
    """As `use_try`, at the cheapest pace, and only if the odds are good enough."""
    bid = first(bids(ctx, action)) if ctx.has_tries(action, limit) else None
    return bid.action if bid and bid.chance >= percent(least_percent) and ctx.count_try(action) else None


def unless_hopeless(ctx: DecisionContext, action: Action) -> Action | None:
    """An open action that the job needs; or a wait for the beat to wipe its retries, if one will come in time."""
    option, beat_ms = ctx.open_option(action), ctx.ms_until_beat
    if option is None:
        return None
    can_wait = beat_ms is not None and beat_ms + _AFTER_BEAT_MS < ctx.ms_left
    return WAIT if can_wait and chance(ctx, option) < _HOPELESS else action


def _bid(ctx: DecisionContext, option: Option, pace_name: str, time_ms: int) -> Bid:
    pace, style = content.rules().paces[pace_name], ctx.blackboard.style
    likely = chance(ctx, option, pace.bonus)
    win_ms = 0
    miss_ms = style.miss_ms
    if option.threat and option.threat.on_miss:
        miss_ms += _MS_PER_DANGER * option.threat.danger
    if option.action.verb == "hack" and live_ice(ctx.here, "raises-alert"):
        miss_ms += _HOLE_ALARM_MS
    if latest_ms := next((note.amount for note in option.notes if note.kind == "dies-within"), 0):
        win_ms += style.corrosion_ms * latest_ms // _SLOWEST_CORROSION_MS
        likely *= _corrosion_holds(ctx, option)
    win_ms += sum(_NOTE_MS.get(kind, 0) for kind in {note.kind for note in option.notes})
    price_ms = _until_success_ms(max(time_ms * _haste(ctx), ctx.phase_ms), miss_ms, *likely.as_integer_ratio())
    return Bid(option.action.at_pace(pace_name), likely, price_ms + win_ms)


def _until_success_ms(try_ms: int, miss_ms: int, wins: int, out_of: int) -> int:
    """In whole numbers, which are far quicker than fractions."""
    spent = try_ms * out_of + (out_of - wins) * miss_ms
    return spent // wins if wins * _MOST_TRIES >= out_of else spent * _MOST_TRIES // out_of


def _haste(ctx: DecisionContext) -> int:
    """Time costs more in the target, where keepers gather, and most once they are about."""
    if not ctx.at_target:
        return 1
    return _HUNTED_HASTE if ctx.keepers or ctx.alert >= HUNTING else _TARGET_HASTE


def _corrosion_holds(ctx: DecisionContext, option: Option) -> Fraction:
    """The rough chance that the piece dies before it is mended."""
    is_repaired = any(piece.name != option.action.target for piece in live_ice(ctx.here, "repairs-ice"))
    return Fraction(_HOLDS_UNDER_REPAIR if is_repaired else 1) * (_HOLDS_UNDER_KEEPER if ctx.keepers else 1)


def _likely_ice_skill(ctx: DecisionContext) -> int:
    measured = [piece.skill for piece in ctx.here.ice if piece.skill]
    return sum(measured) // len(measured) if measured else content.tiers()[ctx.job.tier].ice_skill
