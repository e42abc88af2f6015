"""Ice of the decker's own, dropped while slow work runs and there is nothing better to do."""

from netrunner.ai.planner import gates
from netrunner.ai.planner.situation import Situation
from netrunner.protocol.routes import can_dial_from
from netrunner.protocol.view import FLOOR, LOGIN

_LURE_PHASES = 4


def wall_off_the_trace(now: Situation) -> str | None:
    """Before it has left its own system. An admin's jam has that system's skill, and so comes first."""
    if not now.is_working or now.busy_with("run") or not _trace_is_setting_out(now):
        return None
    if any(piece.toward for piece in now.view.dropped):
        return None
    if jam := now.can(f"jam {now.view.line[-2]}"):
        return jam
    if now.listed("run codewall") is None or now.keepers:
        return None
    return now.can("run codewall") or gates.walk_to(now, FLOOR)


def lure_the_keeper(now: Situation) -> str | None:
    """An Alarm is left in the room that the work began in, and the decker waits at the login."""
    arrive_ms = now.ms_until("arrive")
    if now.work_ms is None or arrive_ms is None or arrive_ms > now.work_ms or now.busy_with("run"):
        return None
    if any(piece.program == "alarm" and piece.system == now.view.at for piece in now.view.dropped):
        return gates.walk_to(now, LOGIN)
    has_time = arrive_ms > _LURE_PHASES * now.view.deck.phase_ms
    return now.can("run alarm") if has_time and not can_dial_from(now.view.area) else None


def lock_the_keeper_out(now: Situation) -> str | None:
    is_coming = any(moment.danger for moment in now.coming("patrol"))
    is_locked = any(piece.program == "password" and piece.area == now.view.area for piece in now.view.dropped)
    return now.can("run password") if now.is_working and is_coming and not is_locked else None


def _trace_is_setting_out(now: Situation) -> bool:
    launching = (now.here.piece(moment.name) for moment in now.coming("launch") if moment.system == now.view.at)
    at_the_door = any(trace.system == now.view.at and trace.step == trace.hop == 0 for trace in now.view.traces)
    return at_the_door or any(piece and piece.program == "trace" for piece in launching)
