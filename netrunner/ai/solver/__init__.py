"""The route solver: it knows a net and its dice, and finds the fastest win that it can.

A fixed number of workers search in rounds, and pool their best lines after each. Their work is counted in steps, so the
result is the same however many processes share it.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

from netrunner.ai.solver.tidying import tidied
from netrunner.ai.solver.tree import Line, Tree
from netrunner.ai.solver.workers import Assignment, Report, Temper, Win, bots_win, work
from netrunner.rules.state import State

_WORKERS = 4
_LONGEST_ROUND = 16_000
"""In steps, for one worker. It bounds his memory, since he keeps every position until the round ends."""
_SHORTEST_WINLESS_ROUND, _MOST_EXTRA_ROUNDS = 1000, 16

_OPENING = Temper(2, 0, 15), Temper(15, 10, 15), Temper(40, 20, 15), Temper(100, 35, 15)
_WINLESS = Temper(20, 10, 15), Temper(50, 20, 15), Temper(100, 35, 15), Temper(250, 20, 15)
_MIDDLE = Temper(0, 0, 30), Temper(2, 0, 30), Temper(8, 0, 20), Temper(30, 0, 20)
_CLOSING = Temper(0, 0, 80), Temper(0, 0, 60), Temper(2, 0, 50), Temper(10, 0, 40)

Share: TypeAlias = Callable[[Callable[[Assignment], Report], Sequence[Assignment]], Iterable[Report]]
"""Like `map`. It may use other processes."""


def solve(
    start: State, steps: int, share: Share = map, on_progress: Callable[[float], None] = lambda _share: None
) -> Win | None:
    """It goes beyond `steps` if it must, to find a win and give that one more round. `on_progress` may raise."""
    rounds = max(2, -(-steps // (_WORKERS * _LONGEST_ROUND)))
    length, pool = steps // (rounds * _WORKERS), _Pool(start)
    for number in range(rounds + _MOST_EXTRA_ROUNDS):
        is_closing = pool.best is not None and number >= rounds - 1
        if pool.best is None and number:
            length = min(_LONGEST_ROUND, max(_SHORTEST_WINLESS_ROUND, 2 * length))
        tempers = _OPENING if not number else _WINLESS if not pool.lines else _CLOSING if is_closing else _MIDDLE
        reports = list[Report]()
        for report in share(work, pool.assignments(number, length, tempers)):
            reports.append(report)
            on_progress(min(1, (number + len(reports) / _WORKERS) / rounds))
        pool.take(reports)
        if is_closing:
            break
    if pool.best is None:
        return None
    tree = Tree(start)
    return Win.of(tidied(tree, tree.replay(pool.best.line)))


class _Pool:
    """What the workers have found, from round to round."""

    def __init__(self, start: State) -> None:
        self._start = start
        self.best = bots_win(start)
        self.lines = tuple[Line, ...]()
        """Of the workers who won. The others' have most likely lit a fuse, and a fresh start is better."""
        self._is_exact = True

    def take(self, reports: list[Report]) -> None:
        wins = [report.win for report in reports if report.win]
        self.best = min(filter(None, (self.best, *wins)), default=None)
        self.lines = tuple(dict.fromkeys(line for report in reports if report.win for line in report.lines))
        self._is_exact = self.best in wins and all(report.is_exact for report in reports)

    def assignments(self, number: int, steps: int, tempers: Sequence[Temper]) -> list[Assignment]:
        """If the best win is no worker's own, or a real deck plays otherwise than theirs, one goes on with that."""
        real = None if self._is_exact else self.best
        return [
            Assignment(self._start.world, number * _WORKERS + place, steps, temper, self.lines, None if place else real)
            for place, temper in enumerate(tempers)
        ]
