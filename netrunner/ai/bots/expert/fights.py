"""Striking at whoever has seen the decker, with the program that promises most."""

from netrunner import content
from netrunner.ai.minds import fighting
from netrunner.ai.planner import deck, duels, gates, pricing
from netrunner.ai.planner.situation import WAIT, Situation, has_note
from netrunner.protocol.opponents import OpponentView
from netrunner.protocol.options import Option

_WORTH = {
    "sever": 100,
    "confuse": 70,
    "flatline": 45,
    "derez": 40,
    "mindwipe": 35,
    "shocker": 35,
    "burnout": 30,
    "nerve-burn": 15,
    "snare": 10,
}
"""What a hit does, as a share of putting him off the net."""
_HOLDS = ("confuse", "snare")
_MOST_TRIES = {"nerve-burn": 1, "snare": 1, "confuse": 2}
"""On one foe in one system. These only delay him, so repeating them gets nowhere."""
_STRIKE_ABOVE, _LONG_SHOT_ABOVE = 0.25, 0.05
_PHASES_TO_GET_CLEAR = 5
"""A blow, and the retreat if it misses."""
_RELOAD_AT = 2
_GUARDS = ("shield", "armour", "stealth")


def parry(now: Situation) -> str | None:
    """With a blow in the same Phase, if a chain will hold."""
    shield = duels.parry(now)
    blow = strike_back(now) if shield and gates.chains_pay(now) else None
    return f"{shield} + {blow}" if blow and blow != WAIT else shield


def reload_a_worn_guard(now: Situation) -> str | None:
    worn = (slot.program for slot in now.view.deck.programs if slot.program in _GUARDS and slot.worn >= _RELOAD_AT)
    is_safe = not any(now.coming("surge")) and not any(now.coming("attack"))
    return next((text for program in worn if (text := deck.swap_in(now, program))), None) if is_safe else None


def strike_back(now: Situation) -> str | None:
    """Whatever he has run ends with him."""
    return _strike_a_foe(now, _STRIKE_ABOVE)


def strike_anyway(now: Situation) -> str | None:
    """For a Phase that would go to waste."""
    blow = None if now.busy_with("run") else _strike_a_foe(now, _LONG_SHOT_ABOVE)
    return None if blow == WAIT else blow


def _strike_a_foe(now: Situation, least_chance: float) -> str | None:
    surge_ms = now.ms_until("surge")
    if now.view.job.done or (surge_ms is not None and surge_ms < _PHASES_TO_GET_CLEAR * now.view.deck.phase_ms):
        return None
    for foe in duels.foes(now):
        if now.busy_with("run", foe.name):
            return WAIT
        if foe.side == "staff" and not _is_the_mark(now, foe) and (blow := strike(now, foe, least_chance)):
            return blow
    return None


def strike(now: Situation, foe: OpponentView, least_chance: float = _STRIKE_ABOVE) -> str | None:
    blows = (now.listed(f"run {program} {foe.name}") for program in _WORTH)
    useful = [each for each in blows if each and not each.blocked and _is_useful(now, foe, each)]
    useful = [each for each in useful if _chance(now, each) >= least_chance]
    best = max(useful, key=lambda each: _promise(now, each), default=None)
    if best is None:
        return None
    # A slower pace would give him a turn for each point that it gains, unless he is stunned.
    is_stunned = foe.held and now.notebook.tried[now.view.at, f"run confuse {foe.name}"]
    now.notebook.tried[now.view.at, best.text] += 1
    return f"{best.text} careful" if is_stunned and best.action.program == "sever" and best.working else best.text


def _is_useful(now: Situation, foe: OpponentView, blow: Option) -> bool:
    program = blow.action.program or ""
    if program != "sever" and has_note(blow, "improvised"):
        return False
    if (program in _HOLDS and foe.held) or (
        program in _MOST_TRIES and not now.has_ration(blow.text, _MOST_TRIES[program])
    ):
        return False
    if content.programs()[program].harms and fighting.is_mid_blow(now):
        return False
    return program != "derez" or content.opponents().kinds[foe.kind].machine or "shield" in foe.up


def _chance(now: Situation, blow: Option) -> float:
    return float(pricing.chance(now, blow)) if blow.odds is None else blow.odds


def _promise(now: Situation, blow: Option) -> float:
    return _WORTH[blow.action.program or ""] * _chance(now, blow) / blow.time_ms


def _is_the_mark(now: Situation, foe: OpponentView) -> bool:
    return any(goal.thing == foe.name for goal in now.view.job.goals)
