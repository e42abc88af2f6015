"""How long a mind or a bot that has chosen to wait keeps to that, if nothing interrupts it."""

from netrunner import content
from netrunner.core.dice import MODELS
from netrunner.protocol.view import View

_LONGEST_MS = 2000
_ROUTINE = ("idle", "move", "patrol", "call", "inspect")
_WARNING_PHASES = 4
_DEADLINES = ("window", "raid")


def hold_until_ms(view: View) -> int:
    """Until the next thing on the timeline, or until it is time to prepare for a danger."""
    if any(goal.from_ms or goal.by_ms for goal in view.job.goals if not goal.done):
        # Work to a timetable starts at moments that are on no timeline.
        return view.clock_ms
    until_ms, warning_ms = view.clock_ms + _LONGEST_MS, _WARNING_PHASES * view.deck.phase_ms
    for moment in view.timeline:
        if moment.kind in _DEADLINES:
            _, unplug_ms = content.gear().rigs[view.deck.rig].unplug_range_ms(MODELS[view.dice])
            until_ms = min(until_ms, moment.at_ms - unplug_ms - warning_ms)
        elif moment.danger or moment.kind == "arrive":
            until_ms = min(until_ms, moment.at_ms - warning_ms)
        elif moment.kind not in _ROUTINE:
            until_ms = min(until_ms, moment.at_ms)
    return min(until_ms, view.schedule[0].at_ms) if view.schedule else until_ms
