"""Routes links. One with no obvious way is found by A*, on two layers: one runs across, and one down.

Changing layer is a bend and costs extra. A wire may cross another at a right angle, and runs along one
only within a bundle: the branches out of one system.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise, product, repeat
from typing import NamedTuple, TypeAlias

import numpy as np
import tcod.path

Cell: TypeAlias = tuple[int, int]

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
ACROSS, DOWN = 0, 1
_MARGIN_X, _MARGIN_Y = 18, 5
_SHARED, _OPEN, _CROSSING, _OVERLAP = 1, 2, 30, 120
_BEND, _BRUSHING = 3, 10
_RIGHT_GUTTERS, _UNDER_NAME = (11, 12), 3


def direction(start: Cell, end: Cell) -> int:
    return EAST if end[0] > start[0] else WEST if end[0] < start[0] else SOUTH if end[1] > start[1] else NORTH


class Box(NamedTuple):
    x: int
    y: int
    width: int

    def cells(self) -> list[Cell]:
        return [(x, self.y) for x in range(self.x, self.x + self.width)]


class WireRouter:
    """Knows where the systems and the wires are, and finds a path for each new wire."""

    def __init__(self) -> None:
        self._boxes: set[Cell] = set()
        self._glyphs: list[Cell] = []
        self._laid: dict[Cell, tuple[set[int], str | None]] = {}

    def copy(self) -> "WireRouter":
        twin = WireRouter()
        twin._boxes, twin._glyphs = set(self._boxes), list(self._glyphs)
        twin._laid = {cell: (set(layers), bundle) for cell, (layers, bundle) in self._laid.items()}
        return twin

    def block(self, box: Box) -> None:
        self._boxes.update(box.cells())
        self._glyphs.append((box.x, box.y))

    def is_clear(self, box: Box) -> bool:
        return not any(cell in self._boxes or cell in self._laid for cell in box.cells())

    def route(self, start: Box, end: Box, bundle: str | None) -> list[Cell]:
        path = _trimmed(self.simple_path(start, end, bundle) or self._search(start, end, bundle), start, end)
        for before, after in pairwise(path):
            for cell in (before, after):
                if cell not in self._boxes:
                    self._laid.setdefault(cell, (set(), bundle))[0].add(_layer(before, after))
        return path

    def crosses_another(self, path: list[Cell]) -> bool:
        """Whether the wire that was laid last crosses another."""
        steps = zip(path, path[1:], path[2:], strict=False)
        straight = (cell for before, cell, after in steps if _is_straight(before, after))
        return any(len(self._laid[cell][0]) > 1 for cell in straight if cell in self._laid)

    def sketch(self, start: Box, end: Box) -> list[Cell]:
        """Down and across, over whatever is in the way. It is not laid, so it bars no other wire."""
        return _trimmed(_through(((0, 0), (0, end.y - start.y), (end.x - start.x, end.y - start.y)), start), start, end)

    def simple_path(self, start: Box, end: Box, bundle: str | None) -> list[Cell] | None:
        """The easiest path with few bends that meets no other system, and no wire of another bundle."""
        ends = {*start.cells(), *end.cells()}

        def is_free(cell: Cell) -> bool:
            if cell in self._laid and (bundle is None or self._laid[cell][1] != bundle):
                return False
            return cell in ends or cell not in self._boxes

        paths = (_through(corners, start) for corners in _easiest_first(end.x - start.x, end.y - start.y))
        return next((path for path in paths if all(map(is_free, path))), None)

    def _search(self, start: Box, end: Box, bundle: str | None) -> list[Cell]:
        left, top = min(start.x, end.x) - _MARGIN_X, min(start.y, end.y) - _MARGIN_Y
        across, down = range(left, max(start.x, end.x) + _MARGIN_X), range(top, max(start.y, end.y) + _MARGIN_Y + 1)
        cost = np.full((2, len(down), len(across)), _OPEN, dtype=np.int16)
        for layer, (x, y), price in self._prices(end, bundle):
            if x in across and y in down:
                cost[layer, y - top, x - left] = price
        for box in (start, end):
            cost[:, box.y - top, box.x - left : box.x - left + box.width] = _SHARED
        graph, is_down = tcod.path.CustomGraph(cost.shape), np.indices(cost.shape)[0] == DOWN
        for way in (-1, 1):
            graph.add_edge((0, 0, way), 1, cost=cost, condition=~is_down)
            graph.add_edge((0, way, 0), 2, cost=cost, condition=is_down)
            graph.add_edge((way, 0, 0), _BEND, cost=cost)
        graph.set_heuristic(cardinal=_SHARED)
        finder = tcod.path.Pathfinder(graph)
        for layer in (ACROSS, DOWN):
            finder.add_root((layer, start.y - top, start.x - left))
        goal = (DOWN if start.x == end.x else ACROSS, end.y - top, end.x - left)
        return list(dict.fromkeys((x + left, y + top) for _, y, x in finder.path_to(goal).tolist()))

    def _prices(self, end: Box, bundle: str | None) -> Iterator[tuple[int, Cell, int]]:
        """For each layer and cell that is not open. A later price replaces an earlier one, and 0 is a wall."""
        for layer in (ACROSS, DOWN):
            # A wire that brushed a glyph would seem to end there.
            yield from ((layer, (x - 1, y), _BRUSHING) for x, y in self._glyphs if (x, y) != end[:2])
            for cell, (layers, owner) in self._laid.items():
                own = bundle is not None and owner == bundle
                yield layer, cell, _SHARED if own else _OVERLAP if layer in layers else _CROSSING
            yield from ((layer, cell, 0) for cell in self._boxes)


def _trimmed(path: list[Cell], start: Box, end: Box) -> list[Cell]:
    """From its last cell in one box to its first in the other."""
    leaving, entering = set(start.cells()), set(end.cells())
    first = max(index for index, cell in enumerate(path) if cell in leaving)
    last = next(index for index, cell in enumerate(path) if index > first and cell in entering)
    return path[first : last + 1]


def _layer(start: Cell, end: Cell) -> int:
    return ACROSS if start[1] == end[1] else DOWN


def _is_straight(before: Cell, after: Cell) -> bool:
    return before[0] == after[0] or before[1] == after[1]


def _simple_ways(start: Box, end: Box) -> Iterator[list[Cell]]:
    """The corners of the ways that one would draw by hand: along one gutter, one lane, or one of each."""
    first, last = start[:2], end[:2]
    gutters = dict.fromkeys(box.x + offset for box in (end, start) for offset in (0, -2, -3, *_RIGHT_GUTTERS))
    for x in gutters:
        yield [first, (x, start.y), (x, end.y), last]
    lanes = [(box.y + 1, box.y - 1) for box in (start, end)]
    for y, under in product(dict.fromkeys(lanes[0] + lanes[1]), (0, _UNDER_NAME)):
        lane = [first, (start.x + under, start.y), (start.x + under, y)]
        for x in (end.x, end.x + _UNDER_NAME, end.x - 2, end.x + _RIGHT_GUTTERS[0]):
            yield [*lane, (x, y), (x, end.y), last]
        for x in (start.x - 2, start.x + _RIGHT_GUTTERS[0]):
            yield [first, (x, start.y), (x, y), (end.x + under, y), (end.x + under, end.y), last]


@lru_cache(maxsize=512)
def _easiest_first(across: int, down: int) -> list[tuple[Cell, ...]]:
    """From the origin to a system at that offset. On a lattice, the same offsets keep coming up."""
    ranked = sorted(_simple_ways(Box(0, 0, 0), Box(across, down, 0)), key=_effort)
    return list(dict.fromkeys(filter(None, map(_bends, ranked))))


def _bends(corners: list[Cell]) -> tuple[Cell, ...] | None:
    """Only the ends, and the corners at which it really turns. None if it doubles back."""
    kept = corners[:1]
    for corner in corners:
        if corner == kept[-1]:
            continue
        if len(kept) > 1 and _is_straight(kept[-2], corner):
            if direction(kept[-2], kept[-1]) != direction(kept[-1], corner):
                return None
            kept.pop()
        kept.append(corner)
    return tuple(kept)


def _effort(corners: list[Cell]) -> int:
    legs = (abs(x - to_x) + 2 * abs(y - to_y) for (x, y), (to_x, to_y) in pairwise(corners))
    # A wire that starts under a name, rather than at its glyph or its end, seems to start in mid-air.
    adrift = (corners[1][0] - corners[0][0], corners[-2][0] - corners[-1][0]).count(_UNDER_NAME)
    return sum(leg + _BEND for leg in legs if leg) + 2 * _BEND * adrift


def _through(offsets: tuple[Cell, ...], origin: Box) -> list[Cell]:
    corners = [(origin.x + x, origin.y + y) for x, y in offsets]
    path = corners[:1]
    for (x, y), (to_x, to_y) in pairwise(corners):
        path += zip(_after(x, to_x), repeat(y))
        path += zip(repeat(to_x), _after(y, to_y))
    return path


def _after(start: int, end: int) -> range:
    return range(start + 1, end + 1) if end > start else range(start - 1, end - 1, -1)
