"""Keeping access through a change of keys, for a job that leaves the target and still needs it."""

from netrunner.ai.planner import gates
from netrunner.ai.planner.situation import WAIT, Situation, console_of, live

_BACKDOORS = 2


def dig_in(now: Situation) -> str | None:
    """A backdoor, unless installing it would fire an Alarm; else a false account."""
    if now.busy_with("backdoor"):
        return WAIT
    backdoor = f"backdoor {now.view.at}"
    if now.listed(backdoor) and now.has_ration(backdoor, _BACKDOORS) and not live(now.here, "alarm"):
        return gates.walk_to(now, console_of(now.here)) or now.ration(backdoor, _BACKDOORS)
    return now.can(f"account {now.view.at}")
