"""Goals that can come undone: a clean log, and a calm owner."""

from netrunner import content
from netrunner.ai.bots.expert import logs
from netrunner.ai.bots.expert.goals.plan import Plan, phases
from netrunner.ai.planner import routes
from netrunner.ai.planner.situation import WAIT, WARY, Situation, percent
from netrunner.protocol.job import GoalKind, GoalView

_ERASE_ABOVE, _ERASES = percent(15), 12
_PHASES_TO_CLEAN = 10


def could_come_undone(now: Situation) -> bool:
    """Whether the owner may start Hunting in the time that it takes to unplug."""
    if not now.must("calm") or now.view.alert(now.view.job.owner) < WARY:
        return False
    by_ms = now.view.clock_ms + now.unplug_ms
    return now.at_target or any(
        moment.at_ms <= by_ms and (moment.danger or moment.kind == "audit") for moment in now.view.timeline
    )


def _clean(now: Situation, goal: GoalView) -> str | None:
    """A purge is sure, and the Alert that it raises comes too late to matter."""
    return (
        routes.travel(now, goal.system, goal.city)
        or logs.go_to_the_log(now)
        or now.can("purge log")
        or logs.erase(now, _ERASE_ABOVE, _ERASES)
    )


def _calm(now: Situation, goal: GoalView) -> str | None:
    """Only an audit that finds nothing lowers the Alert: clean up on the way out, and wait outside."""
    if now.here.owner != now.systems[goal.system].owner:
        return WAIT
    return logs.tidy(now) or routes.step_back(now)


def _calming_ms(now: Situation, goal: GoalView) -> int:
    """Until then, running from a Trace would only put off the work."""
    if goal != now.view.job.next_goal:
        return 0
    # The first audit is likely to find something.
    job = now.view.job
    every_ms = content.jobs()[job.kind].audit_ms(content.tiers()[job.tier])
    return (now.ms_until("audit") or 0) + (now.view.alert(job.owner) - WARY) * every_ms


PLANS: dict[GoalKind, Plan] = {"clean": Plan(_clean, phases(_PHASES_TO_CLEAN)), "calm": Plan(_calm, _calming_ms)}
