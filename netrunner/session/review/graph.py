"""A review's chance to win, cut into the columns of a graph."""

from collections.abc import Sequence
from itertools import pairwise

from attrs import frozen

from netrunner.ai.coach.judging import FAULTS
from netrunner.session.review.analysis import Decision


@frozen
class Column:
    places: range
    """Of the decisions that it stands for."""
    chance: float
    worst: str
    """The gravest fault among them, or nothing."""
    is_marked: bool
    """Of the columns that share a decision, only the middle one is."""

    @property
    def mark(self) -> str:
        return self.worst[0].upper() if self.worst and self.is_marked else ""


def columns(decisions: Sequence[Decision], width: int) -> list[Column]:
    """The chance slopes from before each decision to after it, so the graph ends where the run did."""
    count = len(decisions)
    starts = [count * column // width for column in range(width + 1)]
    made = []
    for column, (start, end) in enumerate(pairwise(starts)):
        places = range(start, max(start + 1, end))
        first, sharing, last = starts.index(start), starts.count(start), decisions[places[-1]]
        chance = last.chance + last.change / 100 * (column - first + 1) / sharing
        worst = next((name for name in FAULTS if any(decisions[place].verdict == name for place in places)), "")
        made.append(Column(places, chance, worst, is_marked=column == first + sharing // 2))
    return made
