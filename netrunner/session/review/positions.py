"""The coach follows a run turn by turn, so that its advice keeps to one plan."""

from collections.abc import Iterator

from netrunner.ai.coach.playouts import Position
from netrunner.ai.coach.policy import notebook_of
from netrunner.ai.run import Run
from netrunner.protocol.actions import is_edit
from netrunner.session.recording import Recording

PAGES_FOR_A_HINT = 24
"""A hint has no time to follow a whole run."""


def follow(recording: Recording, start: int = 0) -> Iterator[tuple[Run, Position]]:
    """As each page from `start` leaves it. A position holds nothing but views and what was done in them."""
    notebook, following = None, [*(page.action for page in recording.pages[start + 1 :]), None]
    for run, action in zip(recording.runs(start), following, strict=True):
        notebook = notebook or notebook_of(run.view, recording.deeds(start + 1))
        position = Position(run.view, run.menu, notebook, is_generated=recording.options.scenario is None)
        yield run, position
        if action and not is_edit(action, run.view.clock_ms):
            notebook = position.notebook_after(action)


def latest(recording: Recording) -> Position:
    *_, (_, position) = follow(recording, max(0, len(recording.pages) - PAGES_FOR_A_HINT))
    return position
