"""A job in words."""

from netrunner import content
from netrunner.protocol.job import GoalView, JobView
from netrunner.protocol.view import Beat
from netrunner.text.vocabulary import reword
from netrunner.text.words import duration, fill, who_label, words

_BEATS = {
    "keeper": "{who} logs on to defend",
    "wary": "Wary: sleeping ice wakes",
    "hunting": "Hunting: calls are traced",
    "audit": "an audit: a log entry on you raises the Alert",
}


def order_text(job: JobView) -> str:
    return _filled(content.jobs()[job.kind].order, job)


def brief_text(job: JobView) -> str:
    return _filled(content.jobs()[job.kind].brief, job)


def job_title(job: JobView) -> str:
    return f"{content.jobs()[job.kind].label}: {job.prize_label}"


def twist_text(job: JobView) -> str:
    twist = content.job_book().twists.get(job.twist or "")
    return f"{twist.label}. {twist.summary}" if twist else ""


def goal_text(goal: GoalView, *, short: bool = False) -> str:
    return fill(words().goals[goal.kind][short], thing=goal.thing, system=goal.system)


def goal_timing(goal: GoalView, now_ms: int) -> str:
    """Empty for a step that can be taken at any time."""
    if goal.done or goal.from_ms is None or goal.by_ms is None:
        return f"+{duration(goal.after_ms)}" if goal.after_ms and not goal.done else ""
    return f"in {duration(goal.from_ms - now_ms)}" if now_ms < goal.from_ms else f"now, {duration(goal.by_ms - now_ms)}"


def beat_text(beat: Beat) -> str:
    """What it does, in a line."""
    return reword(_BEATS[beat.kind]).format(who=who_label(beat.who) or "its keeper")


def _filled(text: str, job: JobView) -> str:
    last = job.goals[-1]
    other = {"trace": last.thing.capitalize(), "rewrite": last.thing.capitalize(), "record": last.thing}
    slots = {"label": job.prize_label, "owner": job.owner, "system": job.system, "city": job.city}
    return reword(text).format(**slots, other=other.get(last.kind, last.system))
