"""The job itself: reach the target, and take the prize."""

from netrunner.bots.expert import gates, routes, survival
from netrunner.bots.expert.routes import Routes
from netrunner.bots.situation import WAIT, Situation, live
from netrunner.protocol.routes import barring
from netrunner.protocol.view import FLOOR, VAULT

_GATE_MS = 3500


def reach_target(now: Situation) -> str | None:
    if now.at_target:
        return gates.log_in(now)
    routes, job = Routes(now), now.view.job
    lead = routes.lead_to(job.system, job.city)
    return (routes.enter(lead) if lead else None) or WAIT


def take(now: Situation) -> str | None:
    prize = now.prize
    if step := gates.walk_to(now, prize.area if prize else VAULT):
        return step
    if prize is None:
        return None
    download, copy = f"download {prize.name}", f"copy {prize.name}"
    if now.busy_with("download"):
        return WAIT
    if not now.can(download):
        return gates.attempt(now, download)
    if live(now.here, "sever") and (shield := now.can("run shield")):
        return shield
    if guard := survival.brace(now):
        return guard
    if _may_be_erased(now) and not now.busy_with("copy") and now.can(copy):
        # In one Phase, the two touches fire the Alarm only once.
        return f"{copy} + {download}" if gates.chains_pay(now) else copy
    return download


def sit_out_download(now: Situation) -> str | None:
    return WAIT if now.is_taking_prize else None


def let_it_move(now: Situation) -> str | None:
    """A prize that will be moved before it can be had is better met at its next home."""
    if not _is_slipping_away(now):
        return None
    return routes.step_back(now) if now.at_target else WAIT


def work_left_ms(now: Situation) -> int:
    """A guess at how long the prize will take from here."""
    return _download_done_ms(now) + (now.ms_until("order", "move-prize") or 0 if _is_slipping_away(now) else 0)


def _download_done_ms(now: Situation) -> int:
    if now.is_taking_prize:
        return now.download_left_ms
    doors = (FLOOR, VAULT, now.view.job.prize)
    if not now.at_target:
        return now.download_left_ms + _GATE_MS * len(doors)
    shut = [gate for door in doors for gate in barring(now.here, door)]
    unlocks = [now.listed(f"unlock {gate.name}") for gate in shut]
    unkeyed = sum(not unlock or (unlock.blocked is not None and unlock.blocked.kind == "no-key") for unlock in unlocks)
    return now.download_left_ms + 4 * now.view.deck.phase_ms + _GATE_MS * unkeyed


def _is_slipping_away(now: Situation) -> bool:
    move_ms, is_last_copy = now.ms_until("order", "move-prize"), now.view.job.system != now.notebook.first_target
    return move_ms is not None and not is_last_copy and _download_done_ms(now) > move_ms


def _may_be_erased(now: Situation) -> bool:
    return any(wire.order == "erase-prize" for piece in live(now.here, "sever") for wire in piece.wires)
