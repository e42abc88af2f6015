"""The positions of a run, as the coach sees them."""

from collections.abc import Iterator
from itertools import dropwhile, takewhile

from netrunner.ai.coach.advice import BETWEEN_STEPS
from netrunner.ai.coach.position import Plan, Position, blackboard_of, move_of
from netrunner.ai.run import Run
from netrunner.protocol.actions import HINT, RefusedError, is_edit
from netrunner.session.practice import drills
from netrunner.session.replay import Replay

STEPS_FOR_A_HINT = 60
"""A hint has no time to follow the whole of a long run."""
_LONGEST_PLAN = 8


def follow(replay: Replay, start: int = 0) -> Iterator[tuple[Run, Position]]:
    """The run and the coach's position after each step from `start`. It keeps to one plan from turn to turn."""
    blackboard, following = None, [*(frame.turn for frame in replay.main_line[start + 1 :]), None]
    for step, (run, action) in enumerate(zip(replay.runs(start), following, strict=True), start):
        if blackboard is None:
            blackboard = blackboard_of(run.view, replay.past_actions(start + 1))
            blackboard.keeps_its_gear = drills.drill_of(replay.options) is not None
        if action and not is_edit(action, run.view.clock_ms):
            # A first move is judged with the kit that the player chose.
            blackboard.keeps_its_gear = True
        is_generated = replay.options.scenario is None
        position = Position(run.view, run.menu, blackboard, is_generated=is_generated, promised=_promised(replay, step))
        yield run, position
        if action:
            blackboard = position.blackboard_after(move_of(action))
            # The coach does not undo a player's own choice of gear.
            blackboard.keeps_its_gear |= is_edit(action, run.view.clock_ms) and move_of(action) != position.usual[0]


def latest(replay: Replay) -> Position:
    *_, (_, position) = follow(replay, max(0, len(replay.main_line) - STEPS_FOR_A_HINT))
    return position


def _promised(replay: Replay, step: int) -> Plan:
    """The rest of the last hint's plan, if the player has kept to it since."""
    # A second hint at one turn must be the same as the first.
    recent = list(
        dropwhile(lambda frame: not frame.turn, replay.main_line[max(0, step - _LONGEST_PLAN) : step + 1][::-1])
    )
    since = list(takewhile(lambda frame: frame.turn, recent))
    told = recent[len(since)].line.events if len(since) < len(recent) else ()
    facts = next((each.facts for each in told if each.kind == HINT), {})
    plan, promised = str(facts.get("plan", "")).split(BETWEEN_STEPS), facts.get("promised")
    taken = [frame.turn for frame in reversed(since)]
    if not isinstance(promised, int) or not taken or taken != plan[: len(taken)]:
        return ()
    try:
        return tuple(map(move_of, plan[len(taken) : promised + 1]))
    except RefusedError:
        return ()
