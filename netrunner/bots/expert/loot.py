"""What the job does not need, taken only when it is cheap and safe."""

from netrunner.bots.expert import gates, pricing
from netrunner.bots.situation import WAIT, Situation, live
from netrunner.protocol.routes import barring
from netrunner.protocol.view import VAULT, FileView

_KEPT_FOR_THE_JOB_MS, _KEPT_FOR_THE_GETAWAY_MS = 55_000, 20_000


def take_what_is_safe(now: Situation) -> str | None:
    if not now.inside or not _is_quiet(now):
        return None
    if now.busy_with("download"):
        return WAIT
    for file in now.here.files:
        text = f"download {file.name}"
        if _is_wanted(now, file) and _is_cheap(now, file) and now.has_ration(text):
            return gates.walk_to(now, file.area) or now.ration(text)
    return None


def _is_quiet(now: Situation) -> bool:
    """A theft is evidence, so the job's owner is robbed only after the job."""
    view = now.view
    is_watched = now.alert or view.traces or view.located or any(each.system == view.at for each in view.opponents)
    is_over = view.job.done and not now.must("clean", "calm")
    return not is_watched and not pricing.is_hurried(now) and (is_over or now.here.owner != view.job.owner)


def _is_wanted(now: Situation, file: FileView) -> bool:
    if file.program:
        return not now.view.job.done and now.carries(file.program)
    return file.kind == "data" and file.value > 0 and not file.prize and file.cleared and not file.cipher


def _is_cheap(now: Situation, file: FileView) -> bool:
    kept_ms = _KEPT_FOR_THE_GETAWAY_MS if now.view.job.done else _KEPT_FOR_THE_JOB_MS
    is_guarded = barring(now.here, file.area) or (file.area == VAULT and live(now.here, "alarm"))
    return not is_guarded and now.ms_left - file.download_ms > kept_ms
