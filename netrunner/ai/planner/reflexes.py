"""Answers to what the timeline shows is about to land."""

from netrunner.ai.planner import deck, gates, pricing
from netrunner.ai.planner.situation import Situation, percent
from netrunner.protocol.routes import next_area
from netrunner.protocol.view import UNKNOWN

_SILENCE_ABOVE = percent(25)
"""Below this, a critical failure is too likely."""


def shield_against_sever(now: Situation) -> str | None:
    """Ice that has not been found may be a Sever too. With the job done, being cut off is a free ride home."""
    if now.view.job.done:
        return None
    for moment in now.coming("launch"):
        piece = now.systems[moment.system].piece(moment.name)
        if moment.name == UNKNOWN or (piece and piece.program == "sever" and not now.is_fake(moment)):
            return deck.bring_up(now, "shield")
    return None


def copy_before_erasure(now: Situation) -> str | None:
    prize = now.prize
    if prize is None or prize.copied or now.busy_with("copy"):
        return None
    erase_ms = now.ms_until("order", "erase-prize")
    if erase_ms is None or (now.work_ms or erase_ms) < erase_ms:
        return None
    return gates.walk_to(now, prize.area) or now.can(f"copy {prize.name}")


def silence_a_launch(now: Situation) -> str | None:
    for moment in now.coming("launch"):
        alarm, text = now.here.piece(moment.name), f"run silence {moment.name}"
        option = now.listed(text)
        if moment.system != now.view.at or alarm is None or option is None or now.busy_with(target=alarm.name):
            continue
        if now.is_fake(moment):
            continue
        within_ms = moment.at_ms - now.view.clock_ms - 1
        bid = pricing.best_pace(now, option, within_ms)
        if bid is None or bid.chance < _SILENCE_ABOVE:
            continue
        if not option.blocked:
            return bid.text
        step = now.can(f"go {alarm.area}") if next_area(now.view.area, alarm.area) == alarm.area else None
        if step and gates.chains_pay(now) and now.view.deck.phase_ms <= within_ms:
            return f"{step} + {text}"
    return None
