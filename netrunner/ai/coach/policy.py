"""The play that the coach assumes: the expert's, with the notebook that it would have kept of somebody else's run."""

from collections import Counter
from collections.abc import Sequence
from copy import deepcopy

from attrs import evolve

from netrunner.ai.planner.situation import WAIT, Notebook
from netrunner.protocol.actions import PastAction
from netrunner.protocol.view import View

_PACES = (" careful", " patient", " rushed")


def notebook_of(view: View, deeds: Sequence[PastAction] = ()) -> Notebook:
    """For joining a run late: it knows what has been tried, and has no plans."""
    return Notebook(_tries(deeds), line=view.line, keeps_its_gear=True)


def overruled(before: Notebook, after: Notebook, view: View, action: str) -> Notebook:
    """The expert went from `before` to `after` in choosing, and the player did something else."""
    is_a_flight = any(
        action == f"go {back}" and back in trace.path for back in view.line[-2:-1] for trace in view.traces
    )
    return evolve(
        deepcopy(after),
        tried=before.tried + _tries([PastAction(view.at, action)]),
        intended=None,
        fleeing=after.fleeing or is_a_flight,
        flights=before.flights,
    )


def _tries(deeds: Sequence[PastAction]) -> Counter[tuple[str, str]]:
    return Counter((deed.at, _unpaced(deed.action)) for deed in deeds if deed.action != WAIT)


def _unpaced(action: str) -> str:
    return action.rpartition(" ")[0] if action.endswith(_PACES) else action
