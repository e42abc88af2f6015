"""The job itself: reach the target, and take the prize."""

from netrunner.bots.expert import gates
from netrunner.bots.expert.routes import Routes
from netrunner.bots.situation import WAIT, Situation, live
from netrunner.protocol.view import VAULT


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
    if not now.can(download):
        return gates.attempt(now, download)
    if live(now.here, "sever") and (shield := now.can("run shield")):
        return shield
    if _may_be_erased(now) and not now.busy_with("copy") and now.can(copy):
        # In one Phase, the two touches fire the Alarm only once.
        return f"{copy} + {download}" if gates.chains_pay(now) else copy
    return download


def sit_out_download(now: Situation) -> str | None:
    return WAIT if now.busy_with("download") else None


def _may_be_erased(now: Situation) -> bool:
    return any(wire.order == "erase-prize" for piece in live(now.here, "sever") for wire in piece.wires)
