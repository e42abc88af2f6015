"""Guarding against a keeper who has seen the decker, and what to do with the system once he is beaten."""

from netrunner import content
from netrunner.ai.planner import gates, pricing
from netrunner.ai.planner.situation import Situation, console_of, has_note, percent
from netrunner.protocol.opponents import OpponentView
from netrunner.protocol.view import FLOOR, LOGIN

_LOCKOUT_PHASES, _LOCKOUT_ABOVE = 4, percent(40)


def parry(now: Situation) -> str | None:
    """Shield goes up for a blow that may be a Sever, and as soon as somebody who carries one is looking."""
    if now.view.job.done:
        return None
    is_coming = any(moment.name == "run sever" for moment in now.coming("attack"))
    is_likely = any("sever" in content.opponents().kinds[each.kind].programs for each in foes(now))
    return now.can("run shield") if is_coming or is_likely else None


def use_his_key(now: Situation) -> str | None:
    """A beaten sysop drops the admin key, which is typed at the login."""
    if not now.at_target or now.here.access == "admin" or now.view.job.done or now.busy_with("copy"):
        return None
    unlocks = (now.listed(f"unlock {piece.name}") for piece in now.here.ice if piece.guards == FLOOR)
    unlock = next((each for each in unlocks if each and has_note(each, "as-admin")), None)
    if unlock is None or not now.has_ration(unlock.text, 2):
        return None
    return gates.walk_to(now, LOGIN) or now.ration(unlock.text, 2)


def lock_the_sysop_out(now: Situation) -> str | None:
    """While slow work runs that he would be in time to spoil."""
    text, arrive_ms = f"lockout {now.view.at}", now.ms_until("arrive") or 0
    if now.work_ms is None or now.work_ms < arrive_ms + _LOCKOUT_PHASES * now.view.deck.phase_ms:
        return None
    is_about = arrive_ms or any(keeper.kind == "sysop" for keeper in now.keepers)
    option = now.listed(text) if is_about and now.has_ration(text, 2) else None
    if option is None or pricing.chance(now, option) < _LOCKOUT_ABOVE or now.bar(f"go {console_of(now.here)}"):
        return None
    return gates.walk_to(now, console_of(now.here)) or now.ration(text, 2)


def foes(now: Situation) -> list[OpponentView]:
    """Those who can see the decker, and mean him harm."""
    return [each for each in now.view.opponents if each.sees_you and (each.side == "staff" or each.grudge)]
