"""Finds paths for wires between rectangles. One source's wires share a trunk; others only cross, and seldom."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from tcod.path import CustomGraph, Pathfinder

from netrunner.ui.tui.stage.grid import Point, Rect

_ACROSS, _DOWN = 0, 1
"""The graph has a layer for each direction, so that a bend and a crossing can each have a price."""
_STEP_ACROSS, _STEP_DOWN, _BEND, _NEW_TRUNK = 2, 3, 5, 12
_FREE, _BESIDE, _CROSSED, _TAKEN = 1, 3, 12, 150
"""What a step's price is multiplied by, for the cell that it enters."""


class Route(NamedTuple):
    points: list[Point]
    """From a cell of the source to a cell of the target."""
    crossings: int
    is_forced: bool
    """There was no free way, so it shares cells with another wire or passes under something."""


class Router:
    """Wires never enter `solid`, if they can help it, and prefer to keep out of `spared`."""

    def __init__(self, area: Rect, solid: Sequence[Rect], spared: Sequence[Rect] = ()) -> None:
        self._area = area
        self._cost = np.full((2, area.height, area.width), _FREE, dtype=np.int16)
        self._is_port = np.zeros((area.height, area.width), dtype=bool)
        self._trunks: dict[Rect, dict[Point, list[Point]]] = {}
        for rect in spared:
            self._cost[_ACROSS][self._cells(rect)] = _BESIDE
        for x, y, width, height in solid:
            # A wire that runs along an edge looks joined to it.
            for layer, edges in (
                (_ACROSS, Rect(x, y - 1, width, height + 2)),
                (_DOWN, Rect(x - 1, y, width + 2, height)),
            ):
                self._cost[layer][self._cells(edges)] = _BESIDE
                self._is_port[self._cells(edges)] = True
        for rect in solid:
            self.block(rect)
        self._graph = CustomGraph(self._cost.shape)
        for sign in (1, -1):
            self._graph.add_edge((sign, 0, 0), _BEND, cost=self._cost)
            self._graph.add_edge((0, 0, sign), _STEP_ACROSS, cost=self._cost, condition=self._layer(_ACROSS))
            self._graph.add_edge((0, sign, 0), _STEP_DOWN, cost=self._cost, condition=self._layer(_DOWN))
        self._graph.set_heuristic(cardinal=_STEP_ACROSS)

    def block(self, rect: Rect) -> None:
        self._cost[:, *self._cells(rect)] = _TAKEN

    def reserve(self, corners: Sequence[Point]) -> None:
        """Takes the cells of a wire that is there already. It can be crossed, but not at a corner or an edge."""
        for (x, y), (to_x, to_y) in pairwise(corners):
            run = self._cells(Rect(min(x, to_x), min(y, to_y), abs(to_x - x) + 1, abs(to_y - y) + 1))
            along = _DOWN if x == to_x else _ACROSS
            self._cost[along][run] = _TAKEN
            price = np.where(self._is_port[run], _TAKEN, _CROSSED)
            self._cost[1 - along][run] = np.maximum(self._cost[1 - along][run], price)

    def find(self, source: Rect, target: Rect) -> Route:
        finder, trunk = Pathfinder(self._graph), self._trunks.get(source, {})
        starts = dict(trunk)
        for layer, inside, port in _ports(source):
            if self._area.holds(port) and port not in trunk and not target.holds(port):
                price = self._cost[:, *self._index(port)].max() * _STEP_DOWN + (_NEW_TRUNK if trunk else 0)
                finder.add_root((layer, *self._index(port)), int(price) + abs(port[0] - source.centre[0]) // 4)
                starts[port] = [inside, port]
        # A branch needs a cell of its own for its arrowhead.
        for point in (each for each in trunk if sum(max(0, gap + 1) for gap in target.gaps_to(Rect(*each, 1))) > 1):
            finder.add_root((_ACROSS, *self._index(point)))
            finder.add_root((_DOWN, *self._index(point)))
        self._cost[:, *self._cells(target)] = _FREE
        steps = finder.path_to((_ACROSS, *self._index(target.centre))).tolist()
        self.block(target)
        branch, prices = list[Point](), list[int]()
        for layer, row, column in steps:
            if (point := (column + self._area.x, row + self._area.y)) not in branch[-1:]:
                branch.append(point)
            if target.holds(point):
                break
            prices += [] if point == branch[0] and point in trunk else [int(self._cost[layer, row, column])]
        return Route(starts[branch[0]] + branch[1:], prices.count(_CROSSED), _TAKEN in prices)

    def lay(self, source: Rect, points: list[Point]) -> None:
        """Takes a wire's cells, so that later wires go round it, cross it, or branch from it."""
        trunk = self._trunks.setdefault(source, {})
        for place, (before, point, after) in enumerate(zip(points, points[1:], points[2:], strict=False), start=1):
            if point in trunk or not self._area.holds(point):
                continue
            index, is_arrowhead = self._index(point), place == len(points) - 2
            is_crossing = self._cost[:, *index].max() == _TAKEN
            self._cost[:, *index] = _TAKEN
            if not (is_crossing or is_arrowhead):
                trunk[point] = points[: place + 1]
                if not self._is_port[index] and (before[0] == after[0] or before[1] == after[1]):
                    self._cost[_ACROSS if before[0] == after[0] else _DOWN, *index] = _CROSSED

    def _layer(self, layer: int) -> np.ndarray[tuple[int, ...], np.dtype[np.int8]]:
        mask = np.zeros(self._cost.shape, dtype=np.int8)
        mask[layer] = 1
        return mask

    def _index(self, point: Point) -> tuple[int, int]:
        return point[1] - self._area.y, point[0] - self._area.x

    def _cells(self, rect: Rect) -> tuple[slice, slice]:
        (top, left), (bottom, right) = self._index(rect[:2]), self._index((rect.right, rect.bottom))
        return slice(max(0, top), max(0, bottom)), slice(max(0, left), max(0, right))


def _ports(rect: Rect) -> Iterator[tuple[int, Point, Point]]:
    """The ways out of a rectangle: the layer, the last cell inside, and the first outside."""
    for y in range(rect.y, rect.bottom):
        yield _ACROSS, (rect.x, y), (rect.x - 1, y)
        yield _ACROSS, (rect.right - 1, y), (rect.right, y)
    for x in sorted({*range(rect.x + 1, rect.right - 1, 2), rect.centre[0]}):
        yield _DOWN, (x, rect.y), (x, rect.y - 1)
        yield _DOWN, (x, rect.bottom - 1), (x, rect.bottom)
