"""Getting out: in time, unlocated, and clean if that is cheap."""

from netrunner.ai.bots.expert import goals, logs
from netrunner.ai.bots.expert.goals import covering
from netrunner.ai.planner import pricing, reflexes, routes
from netrunner.ai.planner.routes import Routes
from netrunner.ai.planner.situation import HUNTING, JACK_OUT, WAIT, Situation

_MARGIN_PHASES = 4
_MOST_LOGS, _MOST_HOPS_TO_A_LOG = 3, 6
_TIDYING_MS = 15_000
_QUICKEST_UNPLUG_MS = 1000


def beat_the_deadline(now: Situation) -> str | None:
    """Unplugs at the last safe moment, unless staying still has a chance of winning."""
    if now.ms_left > now.unplug_ms + _MARGIN_PHASES * now.view.deck.phase_ms:
        return None
    might_finish = goals.work_left_ms(now) + _QUICKEST_UNPLUG_MS <= now.ms_left
    return JACK_OUT if now.view.job.done or not might_finish else None


def leave(now: Situation) -> str | None:
    if not now.view.job.done:
        return None
    if covering.could_come_undone(now) and not now.view.located:
        return reflexes.silence_a_launch(now) or (routes.step_back(now) if now.at_target else WAIT)
    return JACK_OUT if now.view.located else _fall_back(now) or _clean_logs(now) or JACK_OUT


def _fall_back(now: Situation) -> str | None:
    """Unplugging where the owner is Hunting leaves the line standing."""
    if now.alert < HUNTING:
        return None
    step = routes.step_back(now)
    return None if step == WAIT and not now.busy_with() else step


def _clean_logs(now: Situation) -> str | None:
    has_leisure = now.notebook.style.takes_detours and now.ms_left >= _TIDYING_MS and not pricing.is_hurried(now)
    if not now.can_run("erase") or not has_leisure:
        return None
    # More moving about could undo such a job.
    if now.must("clean", "calm") or now.notebook.dirty_for_good:
        return None
    dirty = [system for system in now.view.systems if system.log and system.log.evidence]
    if not 0 < len(dirty) <= _MOST_LOGS or any(system.log and system.log.printed for system in dirty):
        return None
    plan = Routes(now)
    if any(plan.costs.get(system.name, _MOST_HOPS_TO_A_LOG + 1) > _MOST_HOPS_TO_A_LOG for system in dirty):
        return None
    nearest = min(dirty, key=lambda system: plan.costs[system.name])
    if now.view.alert(nearest.owner) >= HUNTING:
        return None
    return plan.enter(nearest.name) or logs.tidy(now)
