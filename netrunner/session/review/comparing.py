"""Two recordings of one code, lined up at the milestones that both reached."""

from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import pairwise
from typing import Any

from attrs import asdict, evolve, frozen

from netrunner.protocol.view import View
from netrunner.session.loading import SaveError
from netrunner.session.replay import Replay
from netrunner.session.review.timing import time_losses
from netrunner.text.jobs import goal_text
from netrunner.text.words import seconds

WORTH_TELLING_MS = 100
_START, _OUT, _END = "the start", "get out", "the end"


@frozen
class Move:
    clock_ms: int
    action: str
    took_ms: int
    time_lost_ms: int
    time_cause: str


@frozen
class Part:
    """One run's way through a leg."""

    first: int
    """The number of its first decision, from 1."""
    took_ms: int
    moves: tuple[Move, ...]


@frozen
class Leg:
    to: str
    own: Part
    other: Part
    gained_ms: int | None
    """How much quicker the reviewed run was. None for the last leg, unless both runs were won."""


@frozen
class Comparison:
    legs: tuple[Leg, ...]
    result: str
    other_result: str

    @property
    def gained_ms(self) -> int:
        return sum(leg.gained_ms or 0 for leg in self.legs)

    @property
    def summary(self) -> str:
        lead = f"{seconds(abs(self.gained_ms))} {'ahead of' if self.gained_ms > 0 else 'behind'}"
        standing = f"{lead if self.gained_ms else 'level with'} the other"
        if self.result == self.other_result == "won":
            return f"This run finished {standing}."
        return f"This run was {standing} at the last point that both reached."


def compare(own: Replay, other: Replay) -> Comparison:
    """Raises SaveError unless they are runs of one code."""
    _require_one_net(own, other)
    marks = _milestones(own), _milestones(other)
    names = [list(each) for each in marks]
    blocks = SequenceMatcher(None, names[0], names[1], autojunk=False).get_matching_blocks()
    shared = [name for start, _, size in blocks for name in names[0][start : start + size]]
    parts = (
        _parts(replay, [reached[name] for name in shared]) for replay, reached in zip((own, other), marks, strict=True)
    )
    results = [replay.outcome.result if replay.outcome else "unfinished" for replay in (own, other)]
    ends = [*shared[1:], _OUT if results == ["won", "won"] else _END]
    legs = (
        Leg(to, mine, theirs, None if to == _END else theirs.took_ms - mine.took_ms)
        for to, mine, theirs in zip(ends, *parts, strict=True)
    )
    return Comparison(tuple(legs), *results)


def as_data(comparison: Comparison) -> dict[str, Any]:
    return {"gained_ms": comparison.gained_ms, **asdict(comparison)}


def _require_one_net(own: Replay, other: Replay) -> None:
    codes = own.net_code, other.net_code
    options = [evolve(each.options, practice=False) for each in (own, other)]
    if codes[0] != codes[1] or (codes[0] is None and options[0] != options[1]):
        first, second = (f"code {code.text}" if code else "a run with no code" for code in codes)
        differing = f"{own.path} is {first}, and {other.path} is {second}"
        raise SaveError(f"Only runs of one code can be lined up: {differing if any(codes) else 'these nets differ'}.")
    if own.net != other.net:
        raise SaveError(
            f"A review covers a gauntlet's latest net, and these are nets {own.net + 1} and {other.net + 1}."
        )


def _milestones(replay: Replay) -> dict[str, int]:
    """Each, in order, with the number of decisions taken by then. Of several that come together, the last stands."""
    seen, reached = set(_standing(replay.main_line[0].run_view)), {_START: 0}
    for count, steps in enumerate(replay.decisions[:-1], start=1):
        fresh = [name for name in _standing(replay.main_line[steps[-1]].run_view) if name not in seen]
        seen.update(fresh)
        reached |= dict.fromkeys(fresh[-1:], count)
    return reached


def _standing(view: View) -> Iterator[str]:
    yield f"reach {view.at}"
    if view.here.security != "public" and view.here.access != "denied":
        yield f"log in to {view.at}"
    counts = Counter[str]()
    for goal in view.job.goals:
        counts[name := goal_text(goal, short=True)] += 1
        if goal.done:
            yield name if counts[name] == 1 else f"{name} ({counts[name]})"


def _parts(replay: Replay, counts: Sequence[int]) -> list[Part]:
    """The first part takes in a gauntlet's earlier nets, and the last any penalty for being located."""
    frames, moves = replay.main_line, []
    for steps, loss in zip(replay.decisions, time_losses(replay), strict=True):
        start_ms, end_ms = frames[steps[0] - 1].total_ms, frames[steps[-1]].total_ms
        moves.append(Move(start_ms, frames[steps[0]].turn or "", end_ms - start_ms, loss.lost_ms, loss.cause))
    end_ms = (replay.outcome and replay.outcome.ranked_ms) or frames[-1].total_ms
    marks = [(0, 0), *((count, moves[count].clock_ms) for count in counts[1:]), (len(moves), end_ms)]
    return [
        Part(first + 1, to_ms - from_ms, tuple(moves[first:last]))
        for (first, from_ms), (last, to_ms) in pairwise(marks)
    ]
