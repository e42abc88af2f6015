"""Routes links with A*, on two layers: one for running across, one for running down.

Changing layer is a bend and costs extra. A wire may cross another at a right angle, and runs along one
only within a bundle: the branches out of one system.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple, TypeAlias

Cell: TypeAlias = tuple[int, int]

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
ACROSS, DOWN = 0, 1
_MARGIN_X, _MARGIN_Y = 18, 5
_SHARED, _OPEN, _CROSSING, _OVERLAP = 1, 2, 14, 120
_BEND, _BRUSHING = 3, 10


def direction(start: Cell, end: Cell) -> int:
    return EAST if end[0] > start[0] else WEST if end[0] < start[0] else SOUTH if end[1] > start[1] else NORTH


class Box(NamedTuple):
    x: int
    y: int
    width: int

    def cells(self) -> list[Cell]:
        return [(x, self.y) for x in range(self.x, self.x + self.width)]


class Loom:
    def __init__(self) -> None:
        self._boxes: set[Cell] = set()
        self._glyphs: list[Cell] = []
        self._laid: dict[Cell, tuple[set[int], str | None]] = {}

    def block(self, box: Box) -> None:
        self._boxes.update(box.cells())
        self._glyphs.append((box.x, box.y))

    def is_clear(self, box: Box) -> bool:
        return not any(cell in self._boxes or cell in self._laid for cell in box.cells())

    def route(self, start: Box, end: Box, bundle: str | None) -> list[Cell]:
        path = self._search(start, end, bundle)
        first = max(index for index, cell in enumerate(path) if cell in start.cells())
        last = next(index for index, cell in enumerate(path) if index > first and cell in end.cells())
        path = path[first : last + 1]
        for before, after in pairwise(path):
            for cell in (before, after):
                if cell not in self._boxes:
                    self._laid.setdefault(cell, (set(), bundle))[0].add(ACROSS if before[1] == after[1] else DOWN)
        return path

    def _search(self, start: Box, end: Box, bundle: str | None) -> list[Cell]:
        # Importing tcod takes as long as Textual does, and the title screen needs none of it.
        import numpy as np
        import tcod.path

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
