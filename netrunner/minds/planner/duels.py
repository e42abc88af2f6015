"""Fighting a keeper who has seen the decker, and what to do with the system once he is beaten."""

from netrunner import content
from netrunner.minds import fighting
from netrunner.minds.planner import deck, gates, pricing
from netrunner.minds.planner.situation import WAIT, Situation, console_of, has_note, percent
from netrunner.protocol.opponents import OpponentView
from netrunner.protocol.view import FLOOR, LOGIN

_STRIKE_ABOVE = percent(25)
_PHASES_TO_GET_CLEAR = 5
"""A blow, and the retreat if it misses."""
_RELOAD_AT = 2
_GUARDS = ("shield", "armour", "stealth")
_LOCKOUT_PHASES, _LOCKOUT_ABOVE = 4, percent(40)


def parry(now: Situation) -> str | None:
    """Shield goes up for a blow that may be a Sever, and as soon as somebody who carries one is looking."""
    if now.view.job.done:
        return None
    is_coming = any(moment.name == "run sever" for moment in now.coming("attack"))
    is_likely = any("sever" in content.opponents().kinds[each.kind].programs for each in _foes(now))
    return now.can("run shield") if is_coming or is_likely else None


def reload_a_worn_guard(now: Situation) -> str | None:
    worn = (slot.program for slot in now.view.deck.programs if slot.program in _GUARDS and slot.worn >= _RELOAD_AT)
    is_safe = not any(now.coming("surge")) and not any(now.coming("attack"))
    return next((text for program in worn if (text := deck.swap_in(now, program))), None) if is_safe else None


def strike_back(now: Situation) -> str | None:
    """Sever for a person or a drone, and Derez for a machine. Whatever he has run ends with him."""
    surge_ms = now.ms_until("surge")
    if now.view.job.done or (surge_ms is not None and surge_ms < _PHASES_TO_GET_CLEAR * now.view.deck.phase_ms):
        return None
    for foe in _foes(now):
        if now.busy_with("run", foe.name):
            return WAIT
        if foe.side == "staff" and not _is_the_mark(now, foe) and (blow := strike(now, foe)):
            return blow
    return None


def strike(now: Situation, foe: OpponentView) -> str | None:
    programs = ("sever", "derez") if content.opponents().kinds[foe.kind].machine else ("sever",)
    options = (now.listed(text) for text in fighting.attacks(now, foe, programs))
    # A slower pace would give him a turn for each point that it gains.
    best = max(filter(None, options), key=lambda option: pricing.chance(now, option), default=None)
    return best.text if best and pricing.chance(now, best) >= _STRIKE_ABOVE else None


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


def _foes(now: Situation) -> list[OpponentView]:
    """Those who can see the decker, and mean him harm."""
    return [each for each in now.view.opponents if each.sees_you and (each.side == "staff" or each.grudge)]


def _is_the_mark(now: Situation, foe: OpponentView) -> bool:
    return any(goal.thing == foe.name for goal in now.view.job.goals)
