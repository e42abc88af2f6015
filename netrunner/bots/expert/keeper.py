"""Keeping out of a keeper's sight."""

from netrunner import content
from netrunner.bots.situation import Situation
from netrunner.protocol.view import FLOOR

_WARNING_PHASES = 3


def hide(now: Situation) -> str | None:
    """Stealth goes up as a keeper is about to walk in."""
    if any(
        task.action.program and content.programs()[task.action.program].category == "power" for task in now.view.tasks
    ):
        return None
    soon_ms = now.view.clock_ms + _WARNING_PHASES * now.view.deck.phase_ms
    moves = [*now.coming("arrive"), *(moment for moment in now.coming("patrol") if moment.danger)]
    near = any(moment.system == now.view.at and moment.at_ms <= soon_ms for moment in moves)
    return now.can("run stealth") if near else None


def dodge(now: Situation) -> str | None:
    """A download runs on in any area. The keeper takes the rooms in turn, and crosses the floor between them."""
    keeper = next((each for each in now.view.opponents if each.system == now.view.at), None)
    if keeper is None or keeper.area == FLOOR or not now.is_working or now.busy_with("copy"):
        return None
    rooms = [area for area in now.here.areas if area != FLOOR]
    next_room = rooms[(rooms.index(keeper.area) + 1) % len(rooms)]
    refuges = [f"go {room}" for room in rooms if room not in (keeper.area, next_room)]
    if now.view.area == FLOOR:
        return next(filter(now.can, refuges), None)
    has_time = (now.ms_until("patrol") or 0) > 2 * now.view.deck.phase_ms
    return now.can(f"go {FLOOR}") if now.view.area == next_room and refuges and has_time else None
