"""What a player who is dropped into a run must know first: what is left to do, and how long there is."""

from netrunner.ai.run import Run
from netrunner.protocol.actions import JACK_OUT
from netrunner.protocol.job import GoalView
from netrunner.protocol.view import Moment, View
from netrunner.text.jobs import goal_text
from netrunner.text.words import moment_text, seconds

_DEADLINES = ("window", "raid", "recall", "restore", "cue", "handover")
_GRAVE_ORDERS = ("move-prize", "erase-prize", "shut-down")
_MOST_GOALS = 3


def deadline(view: View) -> Moment:
    """The next moment after which the job may be out of reach."""
    return next(each for each in view.timeline if each.kind in _DEADLINES or each.name in _GRAVE_ORDERS)


def time_left(view: View) -> str:
    moment = deadline(view)
    return f"You have {seconds(moment.at_ms - view.clock_ms)} ({moment_text(moment)})."


def summary(run: Run) -> str:
    view, out = run.view, run.menu.named(JACK_OUT.text)
    undone = [_goal(view, goal) for goal in view.job.goals if not goal.done]
    steps = undone if len(undone) <= _MOST_GOALS else [*undone[: _MOST_GOALS - 1], "more"]
    unplug_ms = out.time_ms if out else 0
    return f"{time_left(view)} To do: {', '.join((*steps, f'unplug ({seconds(unplug_ms)})'))}."


def _goal(view: View, goal: GoalView) -> str:
    text = goal_text(goal, short=True).removesuffix(f" at {view.at}")
    left_ms = view.job.download_ms - view.job.downloaded_ms
    return f"{text} ({seconds(left_ms)})" if goal.kind == "download" else text
