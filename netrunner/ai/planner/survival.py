"""Black ice and Snares: stand it while that is safe, else fall back, and unplug if there is no way back."""

from netrunner import content
from netrunner.ai.planner import deck, routes
from netrunner.ai.planner.situation import JACK_OUT, WAIT, Situation
from netrunner.protocol.routes import barring, can_dial_from
from netrunner.protocol.view import Moment

_WORST_HIT = 6
_STRUGGLE_PHASES, _MARGIN_PHASES = 3, 1


def face_black_ice(now: Situation) -> str | None:
    surge = next((moment for moment in now.coming("surge") if not now.is_fake(moment)), None)
    if surge is None:
        # A Fuse blows even for a Bluff.
        return now.can("close fuse") if any(now.coming("surge")) else None
    left_ms = surge.at_ms - now.view.clock_ms
    if not now.view.job.done and _can_stand_it(now, surge):
        return (
            now.can("close fuse") or deck.bring_up(now, "armour") or _evade(now, left_ms) or _call_the_bluff(now, surge)
        )
    escape_ms = _escape_ms(now, surge)
    if escape_ms is None or (now.view.job.done and (now.view.located or now.view.snared)):
        return _unplug(now, left_ms)
    if now.view.snared:
        return _break_out(now, left_ms)
    if now.is_working and left_ms > escape_ms + (_MARGIN_PHASES + 1) * now.view.deck.phase_ms:
        return deck.bring_up(now, "armour") or _call_the_bluff(now, surge) or WAIT
    return routes.step_back(now)


def evade_a_snare(now: Situation) -> str | None:
    for moment in now.coming("launch"):
        piece = now.here.piece(moment.name) if moment.system == now.view.at else None
        if piece and piece.program == "snare" and not now.view.snared:
            return deck.swap_in(now, "evade") or _evade(now, moment.at_ms - now.view.clock_ms)
    return None


def struggle(now: Situation) -> str | None:
    return None if now.view.job.done and now.view.located else now.can("struggle")


def _can_stand_it(now: Situation, surge: Moment) -> bool:
    """Under Armour, with a Body that no one hit can end. Ice that has not been found may be an Overwriter."""
    piece = now.systems[surge.system].piece(surge.name)
    kills_outright = piece is None or content.programs()[piece.program].streak == "overwrite"
    # A Snare may keep you in reach for a second hit.
    can_take_a_hit = now.view.body > _WORST_HIT and not now.view.snared
    has_cause = now.is_working or _escape_ms(now, surge) is None
    return has_cause and now.carries("armour") and can_take_a_hit and not kills_outright


def _evade(now: Situation, left_ms: int) -> str | None:
    """It covers only the Phase after it comes up."""
    phase_ms = now.view.deck.phase_ms
    return now.can("run evade") if phase_ms <= left_ms <= 2 * phase_ms else None


def _call_the_bluff(now: Situation, surge: Moment) -> str | None:
    return now.ration(f"run recon {surge.name}") if surge.system == now.view.at else None


def _escape_ms(now: Situation, surge: Moment) -> int | None:
    """The time to get the ice's system off the line; None if a Codewall is in the way."""
    view = now.view
    if any(gate.program == "codewall" for gate in barring(now.here, view.line[-2])):
        return None
    way_back = view.line[view.line.index(surge.system) - 1 :]
    phases = routes.hops_along(view, way_back) + (not can_dial_from(view.area)) + _STRUGGLE_PHASES * view.snared
    return phases * view.deck.phase_ms


def _break_out(now: Situation, left_ms: int) -> str | None:
    """A Fuse is the way out if the struggle goes badly. Without one, a weak Body does not take the chance."""
    phase_ms = now.view.deck.phase_ms
    has_time = left_ms > _STRUGGLE_PHASES * phase_ms
    if fuse := deck.bring_up(now, "fuse"):
        return fuse
    is_last_chance = now.unplug_ms <= left_ms < now.unplug_ms + phase_ms
    if now.view.body <= _WORST_HIT and is_last_chance and not now.carries("fuse"):
        return JACK_OUT
    return (None if has_time else deck.bring_up(now, "armour")) or now.can("struggle")


def _unplug(now: Situation, left_ms: int) -> str | None:
    """Once the wind-up is too far gone to beat, whatever guards the Body goes up first."""
    is_in_time = now.unplug_ms <= left_ms
    return JACK_OUT if is_in_time else deck.bring_up(now, "fuse") or deck.bring_up(now, "armour") or JACK_OUT
