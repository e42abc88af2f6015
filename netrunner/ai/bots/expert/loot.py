"""What the job does not need, taken only when it is cheap and safe."""

from netrunner.ai.bots.expert.goals import cargo
from netrunner.ai.planner import pricing, things
from netrunner.ai.planner.routes import Routes
from netrunner.ai.planner.situation import WAIT, Situation, live, provides
from netrunner.protocol.routes import barring, routes_onward
from netrunner.protocol.view import VAULT, FileView

_KEPT_FOR_THE_JOB_MS, _KEPT_FOR_THE_GETAWAY_MS = 55_000, 20_000
_TAKING = {"commodity": "lift", "record": "alter"}
"""Anything else is downloaded."""
_CRACKS = 2


def take_what_is_safe(now: Situation) -> str | None:
    if not now.inside or not _is_quiet(now):
        return None
    if any(now.busy_with(verb) for verb in ("download", *_TAKING.values())):
        return WAIT
    for file in now.here.files:
        text = f"{_TAKING.get(file.kind, 'download')} {file.name}"
        is_open = file.cleared or now.has_ration(f"crack {file.name}", _CRACKS)
        if now.listed(text) and now.has_ration(text) and is_open and _is_wanted(now, file) and _is_cheap(now, file):
            step = things.reach(now, file.name, text)
            return now.ration(step, _CRACKS) if step == f"crack {file.name}" else step or now.ration(text)
    return now.can(f"park {now.view.at}")


def dig_up(now: Situation) -> str | None:
    """People throw keys away on their own machines, so those are searched. Whatever was deleted is recovered."""
    if not now.inside or not _is_quiet(now) or not _has_time(now, 0):
        return None
    if now.busy_with("sift"):
        return WAIT
    deleted = (file for file in now.here.files if file.state == "deleted" and file.kind != "record")
    recovery = next(filter(None, (now.ration(f"recover {file.name}", _CRACKS) for file in deleted)), None)
    wants_admin_key = now.must("admin") and not any(key.kind == "admin" for key in now.view.keys)
    return recovery or (now.can(f"sift {now.view.at}") if wants_admin_key and now.here.kind == "personal" else None)


def cash_in(now: Situation) -> str | None:
    """Side loot in hand is handed over in passing. After the job, it is worth a trip."""
    goods = [each for each in now.view.cargo if not each.prize]
    if not goods or not _is_quiet(now):
        return None
    if provides(now.here, "fence") and (delivery := now.can(f"deliver {now.view.at}")):
        return delivery
    if not now.view.job.done or now.must("calm") or not _has_time(now, 0):
        return None
    if sealed := [each for each in goods if each.cipher]:
        return cargo.unseal(now, sealed[0].name)
    # Home takes no cut, but leaves evidence, so a fence that is open comes first.
    fences = [each for each in now.view.systems if provides(each, "fence") and routes_onward(each)]
    buyer = next((each for each in fences if each.name in Routes(now).costs), now.systems[now.view.line[0]])
    return cargo.send(now, buyer.name, buyer.city)


def _is_quiet(now: Situation) -> bool:
    """A theft is evidence, so the job's owner is robbed only after the job, and only if that cannot undo it."""
    view = now.view
    is_watched = now.alert or view.traces or view.located or any(each.system == view.at for each in view.opponents)
    is_over = view.job.done and not now.must("clean", "calm")
    has_leisure = now.notebook.style.takes_detours and not pricing.is_hurried(now)
    return not is_watched and has_leisure and (is_over or now.here.owner != view.job.owner)


def _is_wanted(now: Situation, file: FileView) -> bool:
    job = now.view.job
    if file.prize or any(goal.thing == file.name for goal in job.goals):
        return False
    if file.kind in ("program", "exploit"):
        return not job.done and (file.program is None or now.carries(file.program))
    if file.cipher:
        return not file.pad and now.can_run("decrypt")
    # The one record that is worth no money is the decker's own case file.
    return file.value > 0 or (file.kind == "record" and not job.done)


def _is_cheap(now: Situation, file: FileView) -> bool:
    gated = barring(now.here, file.area) or barring(now.here, file.name)
    is_guarded = gated or (file.area == VAULT and live(now.here, "alarm"))
    # Money can wait. The first audit will make the owner Wary, and the job is easier before it.
    can_dawdle = now.view.job.done or not file.value
    return not is_guarded and can_dawdle and _has_time(now, file.download_ms)


def _has_time(now: Situation, ms: int) -> bool:
    return now.ms_left - ms > (_KEPT_FOR_THE_GETAWAY_MS if now.view.job.done else _KEPT_FOR_THE_JOB_MS)
