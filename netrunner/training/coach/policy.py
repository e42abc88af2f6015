"""The play that the coach assumes: the expert's, taken up in the middle of somebody else's run."""

from collections import Counter
from collections.abc import Sequence

from netrunner.minds.planner.situation import WAIT, Notebook
from netrunner.protocol.actions import Deed
from netrunner.protocol.view import View

_LONGEST_PAUSE = 3
_PACES = (" careful", " patient", " rushed")


def notebook_after(view: View, deeds: Sequence[Deed]) -> Notebook:
    """As the expert would have kept it, had those deeds been its own."""
    tried = Counter((deed.at, _unpaced(deed.action)) for deed in deeds if deed.action != WAIT)
    return Notebook(tried, line=view.line, keeps_its_gear=True, fleeing=_is_running_back(view, deeds))


def _unpaced(action: str) -> str:
    return action.rpartition(" ")[0] if action.endswith(_PACES) else action


def _is_running_back(view: View, deeds: Sequence[Deed]) -> bool:
    """The last move was to the system before, along the way that a Trace is coming."""
    moves = [deed for deed in deeds[-_LONGEST_PAUSE:] if deed.action == f"go {view.at}"]
    return any(move.at in trace.path and move.at not in view.line for move in moves for trace in view.traces)
