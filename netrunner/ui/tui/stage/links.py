"""The links of the net map: finding their paths, and drawing them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import TypeAlias

from netrunner.protocol.view import LinkView
from netrunner.text.words import counted
from netrunner.ui.tui.stage.grid import Grid, Point, Rect
from netrunner.ui.tui.stage.net_layout import MapLayout
from netrunner.ui.tui.stage.wires import DASHED, DOTTED, LIGHT, Ends, Paths, Site, draw_wires, route_all, through

Link: TypeAlias = tuple[Ends, list[Point]]
"""Its path may be all of its cells, or only its corners."""
_MOST_SIDE_LINKS, _FURTHEST_SIDE_LINK = 12, 400
"""No generated net comes near either. The inspector lists a system's links."""
_OUT_OF_SIGHT = 12
_LONGEST_STEP = 32
_FORKS = "├┤┬┴┼"


class Links:
    def __init__(self, layout: MapLayout, links: Sequence[LinkView]) -> None:
        self._layout = layout
        self._kinds = {frozenset((link.source, link.to)): link for link in links}
        self._bounds = {ends: _bounds(corners) for ends, corners in layout.links.items()}
        self._side_paths: dict[str, Paths] = {}
        self._by_end = defaultdict[str, list[Ends]](list)
        for ends in layout.links:
            self._by_end[ends[0]].append(ends)
            self._by_end[ends[1]].append(ends)
        self._sides = defaultdict[str, list[Ends]](list)
        for link in links:
            if (both := {(link.source, link.to), (link.to, link.source)}).isdisjoint(layout.links):
                for ends in both:
                    self._sides[ends[0]].append(ends)

    def of(self, name: str) -> list[Link]:
        return [*((ends, self._layout.links[ends]) for ends in self._by_end[name]), *self._sides_of(name).items()]

    def along(self, names: Sequence[str]) -> Iterator[Link]:
        """The links of a way through the net, each in the direction of travel."""
        main = self._layout.links
        for this, that in pairwise(names):
            path = main.get((this, that)) or main.get((that, this), [])[::-1] or self._sides_of(this).get((this, that))
            if path:
                yield (this, that), path

    def draw(self, grid: Grid, links: Iterable[Link], ink: str, style: str = LIGHT) -> Paths:
        """Returns the cells of those that are in the grid's area."""
        area = grid.area
        shown = {ends: _cells(path, area) for ends, path in links if self._bounds.get(ends, area).overlaps(area)}
        # In bands, links that touch always share an end, at the left or at the right, and so all of them join.
        is_joined = self._layout.is_whole
        trunks = ((("", "") if is_joined and ends not in self._sides[ends[0]] else ends) for ends in shown)
        cells_shown = (
            (point for cells in shown.values() for point in cells[1:-1]) if is_joined and style is LIGHT else ()
        )
        forks = {point: letter for point in cells_shown if (letter := grid.letter_at(*point)) in _FORKS}
        draw_wires(grid, zip(trunks, shown.values(), strict=True), style, ink, arrowheads=False)
        grid.scatter(forks, ink)
        for ends, cells in shown.items():
            link = self._kinds[frozenset(ends)]
            broken = DASHED if link.camouflaged else DOTTED if link.kind in ("uplink", "dialled") else ""
            for point in cells[1:-1] if broken and style is LIGHT else ():
                if (letter := grid.letter_at(*point)) in ("─", "│"):
                    grid.write(*point, broken[LIGHT.index(letter)], ink)
            # Between two bands a link has no run of its own to write on.
            if not is_joined or len(cells) > _LONGEST_STEP:
                _mark_length(grid, link, cells)
        return shown

    def _sides_of(self, name: str) -> Paths:
        if name not in self._side_paths:
            boxes = self._layout.boxes
            sides = self._sides[name]
            near = [ends for ends in sides if max(boxes[name].gaps_to(boxes[ends[1]])) < _FURTHEST_SIDE_LINK]
            self._side_paths[name] = self._route(near[:_MOST_SIDE_LINKS]) if near else {}
        return self._side_paths[name]

    def _route(self, wanted: list[Ends]) -> Paths:
        boxes = self._layout.boxes
        joined = [boxes[name] for ends in wanted for name in ends]
        # With room for a link to go round the outside.
        corners = [
            point for box in joined for point in ((max(0, box.x - 6), box.y - 1), (box.right + 3, box.bottom + 1))
        ]
        area = Rect(0, 0, self._layout.width, self._layout.height) if self._layout.is_whole else _bounds(corners)
        solid = [box for box in boxes.values() if box.overlaps(area)]
        laid = [path for ends, path in self._layout.links.items() if self._bounds[ends].overlaps(area)]
        return route_all(Site(area, boxes, solid, (), laid), wanted, most_crossings=None, orders=1)


def _bounds(points: Sequence[Point]) -> Rect:
    across, down = zip(*points, strict=True)
    return Rect(min(across), min(down), max(across) - min(across) + 1, max(down) - min(down) + 1)


def _cells(path: list[Point], area: Rect) -> list[Point]:
    """A run that goes far outside the area is cut short, out of sight."""
    left, right, top, bottom = area.x - _OUT_OF_SIGHT, area.right + _OUT_OF_SIGHT, area.y - 2, area.bottom + 2
    return through(*((max(left, min(right, x)), max(top, min(bottom, y))) for x, y in path))


def _mark_length(grid: Grid, link: LinkView, cells: list[Point]) -> None:
    """Near its right-hand end, where a branch has left its trunk."""
    if (hops := link.hops + link.delay) > 1 and len(cells) > 2:
        (x, y), text = max(cells[1], cells[-2]), counted(hops, "hop")
        is_in_sight = grid.area.x <= x - len(text) and x <= grid.area.right
        if is_in_sight and all((x - step, y) in cells for step in range(len(text) + 2)):
            grid.write(x - len(text), y, text, "dim")
