"""A rival who is not the job: trading with one who has business of his own, and beating off one who wants the prize."""

from netrunner import content
from netrunner.minds.planner import duels, pricing
from netrunner.minds.planner.situation import WAIT, Situation


def trade(now: Situation) -> str | None:
    """His keys and his map are worth two Phases, unless ours would help him to the prize."""
    if _is_a_race(now) or now.must("trace") or now.view.job.done or pricing.is_hurried(now) or now.busy_with():
        return None
    for rival in (each for each in now.view.opponents if each.kind == "rival" and not each.grudge):
        if not rival.truce:
            return now.can(f"hail {rival.name}") if rival.hails or rival.close else None
        if rival.name not in now.notebook.traded and now.can(f"trade {rival.name}"):
            now.notebook.traded.append(rival.name)
            return f"trade {rival.name}"
    return None


def beat_off(now: Situation) -> str | None:
    """He would take the prize first, or out of the decker's hands."""
    rival = next((each for each in now.view.opponents if each.kind == "rival" and each.close), None)
    if rival is None or rival.cargo or not _is_a_race(now) or now.view.job.done:
        return None
    if now.busy_with("run", rival.name):
        return WAIT
    is_at_stake = now.is_working or any(each.prize for each in now.view.cargo)
    return duels.strike(now, rival) if is_at_stake else None


def _is_a_race(now: Situation) -> bool:
    twist = content.job_book().twists.get(now.view.job.twist or "")
    return twist is not None and twist.rival
