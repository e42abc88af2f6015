"""A recording's decisions, and its stretches of unusual ones, as cases for the coach."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from attrs import frozen

from netrunner.ai.coach.position import Position
from netrunner.ai.coach.verdicts import Played
from netrunner.ai.run import Run
from netrunner.protocol.actions import WAIT, chain_text
from netrunner.session.replay import Replay
from netrunner.session.review.judging import Case, Stretch

_MOST_MOVES, _MOVES_AHEAD, _LONGEST_STRETCH = 120, 3, 8


@frozen
class Turn:
    """A decision, from the Phase at which it is judged."""

    step: int
    """The step of the main line just before it."""
    last_step: int
    run: Run
    position: Position
    action: str
    is_usual: bool


def turn_of(replay: Replay, seen: Sequence[tuple[Run, Position]], steps: list[int]) -> Turn:
    """A wait is judged at the first Phase at which the coach would have stopped waiting."""
    action = replay.main_line[steps[0]].turn or ""
    unusual = next((step for step in steps if chain_text(seen[step - 1][1].usual[0]) != action), None)
    step = (unusual or steps[0]) - 1
    return Turn(step, steps[-1], *seen[step], action, unusual is None)


def case_of(replay: Replay, turns: Sequence[Turn], start: int, end: int, fall: float) -> Case:
    """Of the moves from the decision at one place to that at another, both included."""
    first, next_step = turns[start], turns[end].last_step + 1
    moves = _actions(replay, first.step + 1, next_step)[: 1 if first.is_usual else _MOST_MOVES]
    # Playouts make the usual moves anyway.
    has_a_plan = not all(turn.is_usual for turn in turns[end + 1 : end + 1 + _MOVES_AHEAD])
    played = Played(moves, _actions(replay, next_step, next_step + _MOVES_AHEAD) if has_a_plan else ())
    seen = first.position
    return Case(first.run.world, seen.blackboard, played, first.is_usual, fall, seen.is_generated, seen.promised)


def stretches_of(replay: Replay, turns: Sequence[Turn], falls: Sequence[float]) -> Iterator[Stretch]:
    """Unusual decisions in a row. Waiting for a result does not end one."""
    places = [place for place, turn in enumerate(turns) if not (turn.is_usual and turn.action == WAIT.text)]
    for is_usual, group in groupby(places, lambda place: turns[place].is_usual):
        members = tuple(group)
        for part in (members[start : start + _LONGEST_STRETCH] for start in range(0, len(members), _LONGEST_STRETCH)):
            if not is_usual and len(part) > 1:
                # The last one's result belongs to it.
                end = part[-1] + any(turn.action == WAIT.text for turn in turns[part[-1] + 1 : part[-1] + 2])
                yield Stretch(case_of(replay, turns, part[0], end, sum(falls[part[0] : end + 1])), part)


def _actions(replay: Replay, start: int, end: int) -> tuple[str, ...]:
    return tuple(frame.turn for frame in replay.main_line[start:end] if frame.turn)
