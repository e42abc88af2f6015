"""The positions of a run, as the coach sees them."""

from collections.abc import Iterator

from netrunner.ai.coach.playouts import Position, blackboard_of
from netrunner.ai.run import Run
from netrunner.protocol.actions import is_edit
from netrunner.session.replay import Replay

STEPS_FOR_A_HINT = 24
"""A hint has no time to follow a whole run."""


def follow(replay: Replay, start: int = 0) -> Iterator[tuple[Run, Position]]:
    """The run and the coach's position after each step from `start`. It keeps to one plan from turn to turn."""
    blackboard, following = None, [*(frame.turn for frame in replay.main_line[start + 1 :]), None]
    for run, action in zip(replay.runs(start), following, strict=True):
        blackboard = blackboard or blackboard_of(run.view, replay.past_actions(start + 1))
        position = Position(run.view, run.menu, blackboard, is_generated=replay.options.scenario is None)
        yield run, position
        if action and not is_edit(action, run.view.clock_ms):
            blackboard = position.blackboard_after(action)


def latest(replay: Replay) -> Position:
    *_, (_, position) = follow(replay, max(0, len(replay.main_line) - STEPS_FOR_A_HINT))
    return position
