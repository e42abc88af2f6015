"""One currency for odds, time and noise: the milliseconds that a success is expected to cost."""

from fractions import Fraction

from attrs import evolve, frozen

from netrunner import content
from netrunner.ai.planner.situation import WAIT, Situation, has_note, live, percent
from netrunner.core.dice import MODELS, Attempt, odds
from netrunner.protocol.actions import NORMAL_PACE
from netrunner.protocol.options import Option

_HURRIED_MISS_MS = 2500
_MS_PER_DANGER = 1200
_NOTE_MS = {"guest-only": 60_000, "integral": 25_000, "raises-alert": 4000}
"""What it costs to succeed in spite of a warning."""
_HOLE_ALARM_MS = 2000
"""A bad miss at a hole trips the Alarms."""
_EFFORT_MS = 1500
"""Efforts are better saved for the target."""
_HOLDS_UNDER_NURSE, _HOLDS_UNDER_KEEPER = percent(50), percent(55)
_HURRY_MS = 18_000
_HOPELESS, _AFTER_AUDIT_MS = percent(4), 8000
_FORLORN, _NEXT_TO_NONE = percent(5), Fraction(1, 1000)


@frozen
class Bid:
    """An option at a pace."""

    text: str
    chance: Fraction
    time_ms: int
    price_ms: int


def is_hurried(now: Situation) -> bool:
    closing_in = any(trace.likely_ms is not None for trace in now.view.traces)
    is_slipping = now.is_on_the_clock or now.ms_until("order", "move-prize") is not None
    return closing_in or is_slipping or now.ms_left < _HURRY_MS


def chance(now: Situation, option: Option, bonus: int = 0) -> Fraction:
    working, model = option.working, MODELS[now.view.dice]
    if working is None:
        return Fraction(1)
    skill = working.skill + sum(amount for _, amount in working.modifiers) + bonus
    against = working.against or _likely_ice_skill(now) if working.contest else None
    if model.retry_step(-1) < 0:
        return odds(model, Attempt(skill, against=against))
    # Where each miss helps the next try, one success in so many tries is the honest figure.
    tries = (1 + misses for misses in range(20) if odds(model, Attempt(skill + misses, against=against)))
    return next((Fraction(1, count) for count in tries), _FORLORN)


def best_pace(now: Situation, option: Option, within_ms: int | None = None) -> Bid | None:
    """None if no pace is quick enough."""
    program = content.programs().get(option.action.program or "")
    paced = program is not None and not program.up and option.working is not None
    bids = [_bid(now, option, pace) for pace in (content.rules().paces if paced else [NORMAL_PACE])]
    in_time = [bid for bid in bids if within_ms is None or bid.time_ms <= within_ms]
    # A slow launch is no use if a Trace is about to drive the decker off.
    brisk = [bid for bid in in_time if bid.time_ms <= option.time_ms] if _will_be_driven_off(now) else []
    return min(brisk or in_time, key=lambda bid: bid.price_ms, default=None)


def at_best_pace(now: Situation, text: str, least_chance: Fraction = Fraction(0), times: int = 1) -> str | None:
    """An open action at its cheapest pace, if its odds are good enough and it has not had its `times` here."""
    option = now.listed(text)
    bid = best_pace(now, option) if option else None
    return bid.text if bid and bid.chance >= least_chance and now.ration(text, times) else None


def unless_hopeless(now: Situation, text: str) -> str | None:
    """An open action that the job needs; or a wait for the audit to wipe its retries, if one will come in time."""
    option, audit_ms = now.listed(text), now.ms_until("audit")
    if option is None or option.blocked:
        return None
    can_wait = audit_ms is not None and audit_ms + _AFTER_AUDIT_MS < now.ms_left
    return WAIT if can_wait and chance(now, option) < _HOPELESS else text


def _will_be_driven_off(now: Situation) -> bool:
    launching = (now.here.piece(moment.name) for moment in now.coming("launch") if moment.system == now.view.at)
    return any(piece and piece.program == "trace" for piece in launching)


def _bid(now: Situation, option: Option, pace_name: str) -> Bid:
    pace = content.rules().paces[pace_name]
    strain = now.view.deck.strain if pace.strains else 0
    time_ms, likely = option.time_ms * pace.time_percent // 100, chance(now, option, pace.bonus + strain)
    style, win_ms = now.notebook.style, _EFFORT_MS if pace.strains and not now.at_target else 0
    miss_ms = min(style.miss_ms, _HURRIED_MISS_MS) if is_hurried(now) else style.miss_ms
    if option.threat and option.threat.on_miss:
        miss_ms += _MS_PER_DANGER * option.threat.danger
    if option.action.verb == "hack" and live(now.here, "alarm"):
        miss_ms += _HOLE_ALARM_MS
    if option.action.program == "corrode":
        win_ms += style.corrosion_ms
        likely *= _corrosion_holds(now, option)
    win_ms += sum(price for kind, price in _NOTE_MS.items() if has_note(option, kind))
    price_ms = (max(time_ms, now.view.deck.phase_ms) + (1 - likely) * miss_ms) // max(likely, _NEXT_TO_NONE) + win_ms
    return Bid(evolve(option.action, pace=pace_name).text, likely, time_ms, price_ms)


def _corrosion_holds(now: Situation, option: Option) -> Fraction:
    """The rough chance that the piece dies before it is mended."""
    nursed = any(nurse.name != option.action.target for nurse in live(now.here, "regenerate"))
    return Fraction(_HOLDS_UNDER_NURSE if nursed else 1) * (_HOLDS_UNDER_KEEPER if now.keepers else 1)


def _likely_ice_skill(now: Situation) -> int:
    measured = [piece.skill for piece in now.here.ice if piece.skill]
    return sum(measured) // len(measured) if measured else content.tiers()[now.view.job.tier].ice_skill
