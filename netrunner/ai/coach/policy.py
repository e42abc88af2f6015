"""The blackboard that the expert would have kept of somebody else's run, from that run's recorded actions."""

from collections import Counter
from collections.abc import Sequence

from netrunner import content
from netrunner.ai.planner.situation import Notebook, try_key
from netrunner.protocol.actions import WAIT, PastAction
from netrunner.protocol.view import View


def notebook_of(view: View, past: Sequence[PastAction] = ()) -> Notebook:
    """A blackboard for joining a run late: it knows what has been tried, at whatever pace, and has no plans."""
    tried = Counter[str]()
    for system, action in (each for each in past if each.action != WAIT.text):
        unpaced, _, last_word = action.rpartition(" ")
        tried[try_key(system, unpaced if last_word in content.rules().paces else action)] += 1
    return Notebook(tried, line=view.line, keeps_its_gear=True)
