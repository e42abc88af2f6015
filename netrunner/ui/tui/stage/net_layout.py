"""Lays out a net that has no lanes: a tree in columns, a run of them for each city, whose main links never cross."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise, permutations

from attrs import define, field, frozen
from rich.cells import cell_len

from netrunner.protocol.view import LinkView, SystemView
from netrunner.ui.tui.stage.grid import Point, Rect
from netrunner.ui.tui.stage.wires import Ends

_MOST_BANDS = 8
"""A scenario with more cities than this is drawn as one band."""
_GUTTER, _BAND_GUTTER = 5, 11
_AROUND_A_NAME, _TALL_BOX_WIDTH, _WIDEST_BOX = 8, 21, 60


@define(eq=False)
class _Node:
    name: str | None
    """None where a link only passes through the column."""
    column: int
    parent: "_Node | None"
    children: list["_Node"] = field(factory=list)
    y: int = 0


class NetTree:
    """The shape of the map, whatever the size of its boxes."""

    def __init__(self, systems: Sequence[SystemView], links: Sequence[LinkView]) -> None:
        self.nodes: dict[str, _Node] = {}
        self.roots: list[_Node] = []
        self.bands: dict[str, range] = {}
        """The columns of each city."""
        self.neighbours = defaultdict[str, list[str]](list)
        for link in links:
            self.neighbours[link.source].append(link.to)
            self.neighbours[link.to].append(link.source)
        cities = defaultdict[str, list[str]](list)
        for system in systems:
            cities[system.city].append(system.name)
        self._add_root(systems[0].name, first := 0)
        for city, names in cities.items() if len(cities) <= _MOST_BANDS else [("", [each.name for each in systems])]:
            self._add_band(names, first, links)
            self.bands[city] = range(first, first := 1 + max(self.nodes[name].column for name in names))

    def _add_band(self, names: list[str], column: int, links: Sequence[LinkView]) -> None:
        """A system hangs from the link by which it was found, so that later finds do not move it to another branch."""
        waiting = dict.fromkeys(name for name in names if name not in self.nodes)
        for known, found in (ends for link in links for ends in permutations((link.source, link.to))):
            if known in self.nodes and found in waiting:
                del waiting[found]
                self._add(found, self.nodes[known], column)
        frontier = list(self.nodes)
        while waiting:
            for name in frontier:
                for other in (each for each in self.neighbours[name] if each in waiting):
                    del waiting[other]
                    self._add(other, self.nodes[name], column)
                    frontier.append(other)
            frontier = list(waiting)[:1]
            for name in frontier:
                del waiting[name]
                self._add_root(name, column)

    def _add_root(self, name: str, column: int) -> None:
        self.nodes[name] = _Node(name, column, None)
        self.roots.append(self.nodes[name])

    def _add(self, name: str, parent: _Node, least_column: int) -> None:
        while parent.column + 1 < least_column:
            if not (passing := next((each for each in parent.children if each.name is None), None)):
                parent.children.append(passing := _Node(None, parent.column + 1, parent))
            parent = passing
        self.nodes[name] = _Node(name, parent.column + 1, parent)
        parent.children.append(self.nodes[name])

    def stack(self, pitch: int) -> int:
        """Gives each node its row, with a parent level with the middle of its children. Returns the rows in all."""
        free = defaultdict[int, int](int)
        pending: list[tuple[_Node, int, bool]] = [(root, 0, False) for root in reversed(self.roots)]
        while pending:
            node, least, has_children_placed = pending.pop()
            least = max(least, free[node.column])
            if node.children and not has_children_placed:
                first_least = least - (len(node.children) - 1) * pitch // 2
                pending += [(node, least, True), *((child, first_least, False) for child in reversed(node.children))]
                continue
            for lower, upper in pairwise(reversed(node.children)):
                upper.y = upper.y if upper.children else lower.y - pitch
            node.y = max(least, _middle(node.children)) if node.children else least
            free[node.column] = node.y + pitch
        return max(free.values())


def _middle(children: list[_Node]) -> int:
    return (children[(len(children) - 1) // 2].y + children[len(children) // 2].y) // 2


@frozen
class MapLayout:
    """Where a map's boxes and links lie, in cells."""

    boxes: dict[str, Rect]
    links: dict[Ends, list[Point]]
    """The corners of each link that is always drawn. Any other is routed only while it matters."""
    cities: list[tuple[str, range]]
    width: int
    height: int
    is_whole: bool = False
    """It fills the stage exactly, and so never scrolls."""


def tree_layout(tree: NetTree, height: int, box_heights: Sequence[int]) -> MapLayout:
    """Boxes are as tall as lets the whole map fit the height, within `box_heights`."""
    for box_height in box_heights:
        if (rows := tree.stack(box_height + 1)) <= height:
            break
    widths = [0] * max(band.stop for band in tree.bands.values())
    for name, node in tree.nodes.items():
        least = _TALL_BOX_WIDTH if box_height > 1 and node.column else 0
        widths[node.column] = min(_WIDEST_BOX, max(widths[node.column], least, cell_len(name) + _AROUND_A_NAME))
    ends = {band[-1] for band in tree.bands.values()}
    gutters = [_BAND_GUTTER if column in ends else _GUTTER for column in range(len(widths))]
    lefts = list(accumulate(map(sum, zip(widths, gutters, strict=True)), initial=1))
    rights = [left + width for left, width in zip(lefts, widths, strict=False)]
    boxes = {
        name: Rect(lefts[node.column], node.y, widths[node.column], box_height) for name, node in tree.nodes.items()
    }
    links = dict(_branches(tree, lefts, rights, (box_height - 1) // 2)) | dict(_rungs(tree, boxes))
    cities = [(city, range(max(0, lefts[band[0]] - 3), lefts[band.stop] - 4)) for city, band in tree.bands.items()]
    return MapLayout(boxes, links, cities, rights[-1] + 3, rows)


def _branches(tree: NetTree, lefts: list[int], rights: list[int], level: int) -> Iterator[tuple[Ends, list[Point]]]:
    for name, node in tree.nodes.items():
        corners = [(lefts[node.column], node.y + level)]
        while parent := node.parent:
            trunk_x = rights[parent.column] + 2
            corners += [(trunk_x, node.y + level), (trunk_x, parent.y + level)]
            if parent.name is not None:
                start = rights[parent.column] - 1, parent.y + level
                yield (parent.name, name), [start, *reversed(dict.fromkeys(corners))]
                break
            node = parent


def _rungs(tree: NetTree, boxes: dict[str, Rect]) -> Iterator[tuple[Ends, list[Point]]]:
    """Links between a box and the one just below it."""
    for name, box in boxes.items():
        for other in tree.neighbours[name]:
            if (below := boxes[other])[:2] == (box.x, box.bottom + 1):
                yield (name, other), [(box.right - 2, box.bottom - 1), (box.right - 2, below.y)]
