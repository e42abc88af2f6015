"""The net map. It scrolls to keep the cursor in sight, and only what is in the window is drawn."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from netrunner.protocol.view import LinkView, View
from netrunner.text.words import counted
from netrunner.ui.tui.appearance import glyph
from netrunner.ui.tui.preview import Preview
from netrunner.ui.tui.rows import Row, Span, first_fitting, width_of
from netrunner.ui.tui.stage import boxes, people
from netrunner.ui.tui.stage.grid import Grid, Point, Rect
from netrunner.ui.tui.stage.net_layout import NetLayout, NetTree
from netrunner.ui.tui.stage.picture import Picture, scrolled
from netrunner.ui.tui.stage.rooms import ROOMY
from netrunner.ui.tui.stage.wires import DASHED, DOTTED, HEAVY, LIGHT, Ends, Paths, Site, draw_wires, route_all, through
from netrunner.ui.tui.targets import Target, deckers_in_order

_TITLE_ROWS = 1
_MARGIN = 26, 3
_MOST_SIDE_LINKS, _FURTHEST_SIDE_LINK = 12, 160
"""No generated net comes near either. The inspector lists every link."""


class NetMap:
    def __init__(self, width: int, height: int) -> None:
        self._window = Rect(0, -_TITLE_ROWS, width, height)
        self._shape: object = None
        self._drawn: tuple[object, Grid] | None = None
        self._layout: NetLayout | None = None

    def draw(self, view: View, target: Target, preview: Preview | None, ghost: str | None) -> Picture:
        layout, picked = self._lay_out(view, target.system), target.system
        self._scroll_to(layout, layout.boxes[picked])
        if self._drawn is None or self._drawn[0] != (view, self._window, ghost):
            self._drawn = (view, self._window, ghost), self._draw_plain(layout, view, ghost)
        grid, way = self._drawn[1].copy(), preview.way if preview else ()
        held = {frozenset(pair) for pair in pairwise(view.line)}
        links = list(self._links_of(layout, picked))
        own = [each for each in links if frozenset(each[0]) not in held]
        self._draw_links(grid, own, "wire" if picked == view.at else "text")
        ahead = [each for each in self._along(layout, way) if frozenset(each[0]) not in held]
        self._draw_links(grid, ahead, "key")
        self._draw_links(grid, self._along(layout, view.line) if own or ahead else (), "accent", HEAVY)
        traced = [each for trace in view.traces for each in self._along(layout, trace.path[: trace.step + 1])]
        self._draw_links(grid, traced, "risk", HEAVY)
        self._draw_box(grid, view, picked, layout.boxes[picked], is_picked=True)
        self._draw_edges(grid, layout, view)
        wires = {ends: self._cells(corners) for ends, corners in (*links[: _MOST_SIDE_LINKS * 2], *traced)}
        return Picture(grid, self._window, self._spots, wires, layout.boxes[view.at][:2])

    def _lay_out(self, view: View, picked: str) -> NetLayout:
        """Lays the map out again once it has grown, keeping the picked system where it is on the screen."""
        if self._layout is None or self._shape != (len(view.systems), view.links):
            before, room = self._layout, self._window.height - _TITLE_ROWS
            heights = (2, 1) if self._window.height < ROOMY else (3, 2)
            self._layout = NetLayout(NetTree(view.systems, view.links), room, heights)
            self._shape, self._side_paths = (len(view.systems), view.links), dict[str, Paths]()
            self._kinds = {frozenset((link.source, link.to)): link for link in view.links}
            self._spots = {Target("system", name): box for name, box in self._layout.boxes.items()}
            if before and (was := before.boxes.get(picked)):
                self._window = self._window._replace(y=self._window.y + self._layout.boxes[picked].y - was.y)
        return self._layout

    def _scroll_to(self, layout: NetLayout, box: Rect) -> None:
        x, y, width, height = self._window
        across, down, room = min(_MARGIN[0], (width - box.width) // 2), _MARGIN[1], height - _TITLE_ROWS
        x = scrolled(x, width, layout.width, box.x - across, box.right + across)
        y = scrolled(y + _TITLE_ROWS, room, layout.height, box.y - down, box.bottom + down)
        self._window = Rect(x, y - _TITLE_ROWS - max(0, room - layout.height + 1) // 2, width, height)

    def _draw_plain(self, layout: NetLayout, view: View, ghost: str | None) -> Grid:
        grid, window = Grid(self._window), self._window
        for columns in layout.bands.values():
            is_last = columns.stop >= layout.width
            grid.fill(Rect(columns.start, window.y, window.right if is_last else len(columns), window.height), "band")
        self._draw_links(grid, layout.links.items(), "frame")
        self._draw_links(grid, self._links_of(layout, view.at), "wire")
        self._draw_links(grid, self._along(layout, view.line), "accent", HEAVY)
        for name, box in layout.boxes.items():
            if box.overlaps(window):
                self._draw_box(grid, view, name, box, is_picked=False)
        for name, tokens in _visitors(view, ghost).items():
            if name in layout.boxes and layout.boxes[name].overlaps(window):
                _put_visitors(grid, layout.boxes[name], tokens)
        return grid

    def _draw_box(self, grid: Grid, view: View, name: str, box: Rect, *, is_picked: bool) -> None:
        ground = "picked" if is_picked else "target" if boxes.is_goal(view, name) else "lintel"
        grid.fill(box, ground, hit := Target("system", name))
        if box.x < self._window.x or box.right > self._window.right:
            return
        for y, row in enumerate(
            boxes.box_rows(view, view.system(name), box.width, box.height, is_picked=is_picked), box.y
        ):
            grid.write_row(box.x, y, row, hit)

    def _links_of(self, layout: NetLayout, name: str) -> Iterator[tuple[Ends, list[Point]]]:
        yield from (each for each in layout.links.items() if name in each[0])
        yield from self._sides_of(layout, name).items()

    def _along(self, layout: NetLayout, names: tuple[str, ...]) -> Iterator[tuple[Ends, list[Point]]]:
        """The links of a way through the net, each in the direction of travel."""
        for this, that in pairwise(names):
            back = layout.links.get((that, this))
            if (
                path := back[::-1]
                if back
                else layout.links.get((this, that)) or self._sides_of(layout, this).get((this, that))
            ):
                yield (this, that), path

    def _sides_of(self, layout: NetLayout, name: str) -> Paths:
        if name not in self._side_paths:
            box = layout.boxes[name]
            near = [
                ends
                for ends in layout.side_links(name)
                if max(box.gaps_to(layout.boxes[ends[1]])) < _FURTHEST_SIDE_LINK
            ]
            area = _around([box, *(layout.boxes[other] for _, other in near[:_MOST_SIDE_LINKS])])
            solid = [each for each in layout.boxes.values() if each.overlaps(area)] if near else []
            laid = [corners for corners in layout.links.values() if near and _around_points(corners).overlaps(area)]
            self._side_paths[name] = route_all(
                Site(area, layout.boxes, solid, (), laid), near[:_MOST_SIDE_LINKS], None, orders=1
            )
        return self._side_paths[name]

    def _draw_links(self, grid: Grid, links: Iterable[tuple[Ends, list[Point]]], ink: str, style: str = LIGHT) -> None:
        shown = [
            (ends, self._cells(corners)) for ends, corners in links if _around_points(corners).overlaps(self._window)
        ]
        draw_wires(grid, shown, style, ink, arrowheads=False)
        for ends, cells in shown:
            link = self._kinds[frozenset(ends)]
            if style is LIGHT and (broken := _broken_style(link)):
                for point in cells[1:-1]:
                    if (letter := grid.letter_at(*point)) in "─│":
                        grid.write(*point, broken[LIGHT.index(letter)], ink)
            _mark_length(grid, link, cells)

    def _cells(self, corners: list[Point]) -> list[Point]:
        """A path's cells. A run that goes far outside the window is cut short, out of sight."""
        x, y, width, height = self._window
        return through(
            *((max(x - 12, min(x + width + 12, at_x)), max(y - 2, min(y + height + 2, at_y))) for at_x, at_y in corners)
        )

    def _draw_edges(self, grid: Grid, layout: NetLayout, view: View) -> None:
        """The cities' names along the top, and how many systems lie beyond each edge."""
        window = self._window
        for city, columns in layout.bands.items():
            x = max(columns.start, window.x)
            grid.fill(Rect(x, window.y, columns.stop - x if columns.stop < layout.width else window.width), "band")
            if x + width_of([Span(city)]) + 2 <= min(
                max(columns.stop, layout.width * (columns.stop >= layout.width) + 99), window.right
            ):
                is_goal = city == (view.job.next_goal or view.job).city
                grid.write(x + 1, window.y, city.upper(), "prize" if is_goal else "heading")
        all_boxes = layout.boxes.values()
        beyond = {
            "◂": sum(box.x < window.x for box in all_boxes),
            "▴": sum(box.y < window.y + _TITLE_ROWS for box in all_boxes),
            "▾": sum(box.y >= window.bottom for box in all_boxes),
            "▸": sum(box.right > window.right for box in all_boxes),
        }
        if arrows := "".join(arrow for arrow, count in beyond.items() if count):
            grid.write(window.right - len(arrows) - 7, window.y, f" more {arrows} ", "dim")


def _around(rects: list[Rect]) -> Rect:
    """With room for a wire to go round the outside."""
    left, top = min(each.x for each in rects) - 6, min(each.y for each in rects) - 2
    return Rect(
        max(0, left),
        max(-1, top),
        max(each.right for each in rects) + 4 - max(0, left),
        max(each.bottom for each in rects) + 2 - max(-1, top),
    )


def _around_points(points: list[Point]) -> Rect:
    across, down = zip(*points, strict=True)
    return Rect(min(across), min(down), max(across) - min(across) + 1, max(down) - min(down) + 1)


def _broken_style(link: LinkView) -> str:
    return DASHED if link.camouflaged else DOTTED if link.kind in ("uplink", "dialled") else ""


def _mark_length(grid: Grid, link: LinkView, cells: list[Point]) -> None:
    """Near its right-hand end, where a branch has left its trunk."""
    if (hops := link.hops + link.delay) > 1 and len(cells) > 2:
        x, y = max(cells[1], cells[-2])
        text = counted(hops, "hop")
        if all((x - step, y) in cells for step in range(len(text) + 2)):
            grid.write(x - len(text), y, text, "dim")


def _visitors(view: View, ghost: str | None) -> dict[str, list[Row]]:
    tokens: dict[str, list[Row]] = {ghost: [(Span(glyph("ghost"), "ghost"), Span(" ghost", "dim"))]} if ghost else {}
    for other in deckers_in_order(view):
        tokens.setdefault(other.system, []).append((people.sign_of(view, other), people.token_of(view, other)[1]))
    return tokens


def _put_visitors(grid: Grid, box: Rect, tokens: list[Row]) -> None:
    """Under the box. Those for whose names there is no room are signs alone."""
    x = box.x + 1
    for place, token in enumerate(tokens):
        later = 2 * (len(tokens) - place - 1)
        shown = first_fitting([token], box.right - 2 - x - later) or first_fitting([token[:1]], box.right - x)
        grid.write_row(x, box.bottom, shown)
        x += width_of(shown) + 1
