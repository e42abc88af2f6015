"""Paths for the links between two columns of boxes, drawn so that lines touch only where their links share an end."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from netrunner.ui.tui.stage.grid import Point, Rect
from netrunner.ui.tui.stage.wires import through

_PLANS_KEPT = 24
_ROOMY = 7
"""In a gutter this wide, lines side by side have a gap between them."""
_BEND, _OFF_LEVEL, _OFF_CENTRE, _TANGLE = 3, 2, 1, 1000
"""Prices, beside 1 for each cell that a link does not share."""


class _Run(NamedTuple):
    """Links that are drawn joined."""

    cells: frozenset[Point]
    lefts: frozenset[Rect]
    rights: frozenset[Rect]


class _Plan(NamedTuple):
    price: int
    paths: tuple[tuple[Point, ...], ...]
    runs: tuple[_Run, ...]


@lru_cache(maxsize=256)
def paths_between(pairs: tuple[tuple[Rect, Rect], ...]) -> tuple[tuple[Point, ...], ...]:
    """The corners of a path for each pair of boxes, given from the top down. It is a beam search, link by link."""
    plans = [_Plan(0, (), ())]
    for left, right in pairs:
        ways = list(_ways(left, right))
        longer = (_extended(plan, *way) for plan in plans for way in ways)
        plans = sorted(longer, key=lambda plan: plan.price)[:_PLANS_KEPT]
    return plans[0].paths


def _ways(left: Rect, right: Rect) -> Iterator[tuple[int, tuple[Point, ...], _Run]]:
    """From any row of one box to any row of the other, by one of the three tracks of the gutter."""
    middle = (left.right + right.x) // 2
    apart = 2 if right.x - left.right >= _ROOMY else 1
    columns = [x for x in (middle, middle - apart, middle + apart) if left.right <= x < right.x]
    for start, end in product(range(left.y, left.bottom), range(right.y, right.bottom)):
        for x in columns[:1] if start == end else columns:
            corners = tuple(dict.fromkeys([(left.right - 1, start), (x, start), (x, end), (right.x, end)]))
            off_level = abs(start - left.centre[1]) + abs(end - right.centre[1])
            price = _BEND * (start != end) + _OFF_LEVEL * off_level + _OFF_CENTRE * (x != middle)
            yield price, corners, _Run(frozenset(through(*corners)[1:-1]), frozenset([left]), frozenset([right]))


def _extended(plan: _Plan, price: int, corners: tuple[Point, ...], run: _Run) -> _Plan:
    apart, shared = [], 0
    for other in plan.runs:
        if run.cells.isdisjoint(other.cells):
            apart.append(other)
        else:
            shared += len(other.cells)
            run = _Run(run.cells | other.cells, run.lefts | other.lefts, run.rights | other.rights)
    # With several boxes on both sides, nobody could tell which is linked to which.
    is_tangled = len(run.lefts) > 1 and len(run.rights) > 1
    price += plan.price + len(run.cells) - shared + _TANGLE * is_tangled
    return _Plan(price, (*plan.paths, corners), (*apart, run))
