"""The route solver: it knows a net and its dice, and finds the fastest win that it can.

A fixed number of workers search in rounds, and pool their best lines after each. Their work is counted in steps, so the
result is the same however many processes share it.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import count
from math import ceil
from typing import TypeAlias

from netrunner.ai.solver import loadout
from netrunner.ai.solver.search import Search
from netrunner.ai.solver.tidying import tidied
from netrunner.ai.solver.tree import Allows, Line, Tree
from netrunner.ai.solver.workers import Assignment, Report, Temper, Win, bots_win, work
from netrunner.rules.state import State

_WORKERS = 4
_LONGEST_ROUND = 16_000
"""In steps, for one worker. It bounds his memory, since he keeps every position until the round ends."""
_SHORTEST_WINLESS_ROUND, _MOST_EXTRA_ROUNDS = 1000, 16
_CLOSING_PERCENT, _CLOSING_ROUND = 40, 2500
"""The closing rounds are short, so that each worker soon builds on the others' gains."""

_OPENING = Temper(2, 0, 15), Temper(15, 10, 15), Temper(40, 20, 15), Temper(100, 35, 15)
_WINLESS = Temper(20, 10, 15), Temper(50, 20, 15), Temper(100, 35, 15), Temper(250, 20, 15)
_MIDDLE = Temper(0, 0, 30), Temper(2, 0, 30), Temper(8, 0, 20), Temper(30, 0, 20)
_IMPROVING = Temper(8, 0, 50)
_CLOSING = (Temper(0, 0, 100),) * _WORKERS

Share: TypeAlias = Callable[[Callable[[Assignment], Report], Sequence[Assignment]], Iterable[Report]]
"""Like `map`. It may use other processes."""


def solve(
    start: State, steps: int, share: Share = map, on_progress: Callable[[float], None] = lambda _share: None
) -> Win | None:
    """It explores, beyond its share of `steps` if it has no win yet, and then polishes. `on_progress` may raise."""
    pool, closing_steps = _Pool(start), steps * _CLOSING_PERCENT // 100

    def play_round(length: int, tempers: Sequence[Temper], *, is_closing: bool = False) -> None:
        reports = list[Report]()
        for report in share(work, pool.assignments(length, tempers, is_closing=is_closing)):
            reports.append(report)
            pool.steps += length
            on_progress(min(1, pool.steps / steps))
        pool.take(reports)

    rounds = max(2, ceil((steps - closing_steps) / (_WORKERS * _LONGEST_ROUND)))
    length = (steps - closing_steps) // (rounds * _WORKERS)
    play_round(length, _OPENING)
    for number in range(1, rounds + _MOST_EXTRA_ROUNDS):
        if pool.best and number >= rounds:
            break
        length = length if pool.best else min(_LONGEST_ROUND, max(_SHORTEST_WINLESS_ROUND, 2 * length))
        play_round(length, _MIDDLE if pool.lines else _WINLESS)
    if pool.best is None:
        return None
    # A long hunt for the first win is paid for out of the polishing.
    closing_steps = max(closing_steps // 2, min(closing_steps, steps - pool.steps))
    rounds = max(1, ceil(closing_steps / (_WORKERS * _CLOSING_ROUND)))
    for _ in range(rounds):
        play_round(ceil(closing_steps / (rounds * _WORKERS)), _CLOSING, is_closing=True)
    tree = Tree(start)
    return Win.of(tidied(tree, tree.replay(pool.best.line)))


def improve(start: State, known: Line, steps: int, allows: Allows) -> Win:
    """The fastest win by the moves that are allowed, and with the deck as it is. `known` is one such win."""
    search = Search(start, 0, _IMPROVING.caution, allows)
    search.take_up((), (known,))
    search.run(steps, _IMPROVING.polish)
    assert search.best is not None
    return Win.of(tidied(search.tree, search.best))


class _Pool:
    """What the workers have found, from round to round."""

    def __init__(self, start: State) -> None:
        self._start = start
        self.best = bots_win(start)
        self.lines = tuple[Line, ...]()
        """Of the workers who won. The others' have most likely lit a fuse, and a fresh start is better."""
        self.steps = 0
        self._is_exact, self._rounds = True, count()

    @property
    def _best_lines(self) -> tuple[Line, ...]:
        return (loadout.without_edits(self.best.line),) if self.best else ()

    def take(self, reports: list[Report]) -> None:
        wins = [report.win for report in reports if report.win]
        self.best = min(filter(None, (self.best, *wins)), default=None)
        self.lines = tuple(dict.fromkeys(line for report in reports if report.win for line in report.lines))
        self._is_exact = self.best in wins and all(report.is_exact for report in reports)

    def assignments(self, steps: int, tempers: Sequence[Temper], *, is_closing: bool) -> list[Assignment]:
        """A win that is no worker's own, or that a real deck plays otherwise, is improved with the real deck.

        So is the best win at the close, by half of the workers, since its loadout can then be edited too.
        """
        world, first = self._start.world, next(self._rounds) * _WORKERS
        real = _WORKERS // 2 if is_closing else int(not self._is_exact)
        lines = self._best_lines if is_closing else self.lines
        return [
            Assignment(world, first + place, steps, temper, lines, self.best if place < real else None)
            for place, temper in enumerate(tempers)
        ]
