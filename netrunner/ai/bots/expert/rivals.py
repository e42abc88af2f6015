"""A rival who is not the job: trading with one who has business of his own, and beating off one who wants the prize."""

from netrunner import content
from netrunner.ai.bots.expert import fights
from netrunner.ai.planner import pricing
from netrunner.ai.planner.situation import WAIT, Situation, percent

_FRAME_ABOVE, _FRAMES = percent(25), 2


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
    return (now.can("run shield") or fights.strike(now, rival)) if is_at_stake else None


def frame_him(now: Situation) -> str | None:
    """This system's Trace then follows his line instead."""
    if not any(trace.system == now.view.at and trace.likely_ms is not None for trace in now.view.traces):
        return None
    frames = (each for each in now.options.of("frame") if not each.blocked and pricing.chance(now, each) > _FRAME_ABOVE)
    return next((text for each in frames if (text := now.ration(each.text, _FRAMES))), None)


def _is_a_race(now: Situation) -> bool:
    twist = content.job_book().twists.get(now.view.job.twist or "")
    return twist is not None and twist.rival
