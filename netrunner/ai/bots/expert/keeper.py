"""Keeping out of a keeper's sight."""

from netrunner import content
from netrunner.ai.planner.situation import Situation, has_note
from netrunner.protocol.view import FLOOR

_WARNING_PHASES = 3


def hide(now: Situation) -> str | None:
    """Stealth goes up as a keeper is about to walk in."""
    soon_ms = now.view.clock_ms + _WARNING_PHASES * now.view.deck.phase_ms
    moves = [*now.coming("arrive"), *(moment for moment in now.coming("patrol") if moment.danger)]
    near = any(moment.system == now.view.at and moment.at_ms <= soon_ms for moment in moves)
    return _stealth(now) if near else None


def brace(now: Situation) -> str | None:
    """With nothing to do but wait, whatever a meeting would call for goes up, as far as Memory allows."""
    if not now.is_working or not (now.keepers or any(now.coming("arrive"))):
        return None
    options = (now.listed(f"run {program}") for program in ("shield", "sprint") if now.carries(program))
    return next((each.text for each in options if each and not each.blocked and not has_note(each, "closes")), None)


def sneak(now: Situation, text: str) -> str:
    """The action itself; or Stealth first, if it walks in on a keeper."""
    option = now.listed(text)
    is_walking_in = option is not None and has_note(option, "keeper-there") and not any(now.coming("surge"))
    return (_stealth(now) if is_walking_in else None) or text


def _stealth(now: Situation) -> str | None:
    """Not while a Power program runs."""
    running = (content.programs()[task.action.program] for task in now.view.tasks if task.action.program)
    return None if any(row.category == "power" for row in running) else now.can("run stealth")


def dodge(now: Situation) -> str | None:
    """A download runs on in any area. The keeper takes the rooms in turn, and crosses the floor between them."""
    rooms = [area for area in now.here.areas if area != FLOOR]
    keeper = next((each for each in now.keepers if each.area in rooms), None)
    if keeper is None or not (now.is_working or now.busy_with("sift")) or now.busy_with("copy"):
        return None
    next_room = rooms[(rooms.index(keeper.area) + 1) % len(rooms)]
    refuges = [f"go {room}" for room in rooms if room not in (keeper.area, next_room)]
    if now.view.area == FLOOR:
        return next(filter(now.can, refuges), None)
    has_time = (now.ms_until("patrol") or 0) > 2 * now.view.deck.phase_ms
    return now.can(f"go {FLOOR}") if now.view.area == next_room and refuges and has_time else None
