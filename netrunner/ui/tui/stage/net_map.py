"""The net map. A net in bands is shown whole. Any other scrolls, and only what is in the window is drawn."""

from itertools import pairwise

from rich.cells import cell_len

from netrunner.protocol.routes import neighbours
from netrunner.protocol.view import View
from netrunner.ui.tui.appearance import glyph
from netrunner.ui.tui.preview import Preview
from netrunner.ui.tui.rows import Row, Span, first_fitting, width_of
from netrunner.ui.tui.stage import boxes, people
from netrunner.ui.tui.stage.band_boxes import band_box
from netrunner.ui.tui.stage.band_layout import band_layout, links_shown
from netrunner.ui.tui.stage.grid import Grid, Rect
from netrunner.ui.tui.stage.links import Link, Links
from netrunner.ui.tui.stage.net_layout import NetTree, tree_layout
from netrunner.ui.tui.stage.picture import MORE_WIDTH, Picture, mark_more, scrolled
from netrunner.ui.tui.stage.rooms import ROOMY
from netrunner.ui.tui.stage.wires import HEAVY
from netrunner.ui.tui.targets import Target, deckers_in_order

_TITLE_ROWS, _WINDOWS_KEPT = 1, 8
_MARGIN = 27, 3
"""How much of the map is kept in sight around the cursor: about one column and one row of boxes."""


class NetMap:
    def __init__(self, view: View, width: int, height: int) -> None:
        self._window = Rect(0, -_TITLE_ROWS, width, height)
        self._view, self._plain = view, dict[object, Grid]()
        """The map before the cursor and the preview, for the windows that have been shown this turn."""
        self._lay_out(view)

    def draw(self, view: View, target: Target, preview: Preview | None, ghost: str | None) -> Picture:
        picked = target.system
        if self._shape != (len(view.systems), links_shown(view)):
            # The picked system stays where it is on the screen, while the map grows around it.
            was = self._layout.boxes.get(picked)
            self._lay_out(view)
            self._window = self._window._replace(
                y=self._window.y + (self._layout.boxes[picked].y - was.y if was else 0)
            )
        self._scroll_to(self._layout.boxes[picked])
        if self._view is not view:
            self._view, self._plain = view, {}
        if (key := (self._window, ghost)) not in self._plain:
            self._plain = dict(list(self._plain.items())[-_WINDOWS_KEPT:]) | {key: self._draw_plain(view, ghost)}
        grid, links = self._plain[key].copy(), self._links
        wires = links.draw(grid, _off_the_line(view, links.of(picked)), "bright" if picked == view.at else "text")
        wires |= links.draw(grid, _off_the_line(view, list(links.along(preview.way if preview else ()))), "key")
        wires |= links.draw(grid, links.along(view.line), "accent", HEAVY)
        self._point_onward(grid, view)
        for trace in view.traces:
            wires |= links.draw(grid, links.along(trace.path[: trace.step + 1]), "risk", HEAVY)
        self._draw_box(grid, view, picked, is_picked=True)
        self._label_shortcuts(grid)
        self._name_cities(grid, view)
        picture = Picture(grid, self._window, self._spots, wires, self._layout.boxes[view.at][:2])
        if not self._layout.is_whole:
            mark_more(picture, _TITLE_ROWS)
        return picture

    def _point_onward(self, grid: Grid, view: View) -> None:
        """An arrowhead at each box that a step to the right would reach."""
        linked = dict(neighbours(view, view.at))
        for (source, to), corners in self._links.of(view.at) if self._layout.is_whole else ():
            (before_x, _), (x, y) = corners[-2:]
            if source == view.at and to in linked and before_x < x:
                grid.write(x - 1, y, "▸", "key")

    def _label_shortcuts(self, grid: Grid) -> None:
        """On the long run of each line that a draw has still to open."""
        for link in self._offered:
            text = f" {glyph('shortcut')} once taken "
            for (left, y), (right, _) in pairwise(self._layout.links[link.source, link.to]):
                if right - left > len(text):
                    grid.write((left + right - len(text)) // 2 + 1, y, text, "draw-shortcut")

    def _lay_out(self, view: View) -> None:
        height = self._window.height
        self._shape = len(view.systems), links_shown(view)
        self._layout = band_layout(view, self._window.width, height) or tree_layout(
            NetTree(view.systems, view.links), height - _TITLE_ROWS, (3, 2) if height >= ROOMY else (2, 1)
        )
        offered = self._shape[1][len(view.links) :] if self._layout.is_whole else ()
        self._offered = [link for link in offered if (link.source, link.to) in self._layout.links]
        """The lines that draws would open, where they have a clear way."""
        self._links = Links(self._layout, (*view.links, *self._offered))
        self._ground: Grid | None = None
        """The bands and the main links, which last until the map scrolls or grows."""
        self._spots = {Target("system", name): box for name, box in self._layout.boxes.items()}

    def _scroll_to(self, box: Rect) -> None:
        (x, y, width, height), layout = self._window, self._layout
        if layout.is_whole:
            self._window = Rect(0, 0, width, height)
            return
        across, down, room = min(_MARGIN[0], (width - box.width) // 2), _MARGIN[1], height - _TITLE_ROWS
        x = scrolled(x, width, layout.width, box.x - across, box.right + across)
        y = scrolled(y + _TITLE_ROWS, room, layout.height, box.y - down, box.bottom + down)
        self._window = Rect(x, y - _TITLE_ROWS - max(0, room - layout.height + 1) // 2, width, height)

    def _bands(self) -> list[tuple[str, Rect]]:
        """The part of each city's band that is in the window. The last reaches its edge."""
        (left, top, _, height), right, bands = self._window, self._window.right, []
        for city, columns in self._layout.cities:
            start, stop = (
                max(left, columns.start),
                right if columns.stop >= self._layout.width else min(right, columns.stop),
            )
            bands.append((city, Rect(start, top, max(0, stop - start), height)))
        return bands

    def _draw_plain(self, view: View, ghost: str | None) -> Grid:
        layout, visitors = self._layout, _visitors(view, ghost)
        if self._ground is None or self._ground.area != self._window:
            self._ground = Grid(self._window)
            for _, band in self._bands():
                self._ground.fill(band, "band")
            self._links.draw(self._ground, layout.links.items(), "frame")
        grid = self._ground.copy()
        self._links.draw(grid, self._links.of(view.at), "text")
        for name in (name for name, box in layout.boxes.items() if box.overlaps(self._window)):
            self._draw_box(grid, view, name, is_picked=False)
            _put_visitors(grid, self._in_sight(name), visitors.get(name, []))
        return grid

    def _in_sight(self, name: str) -> Rect:
        box = self._layout.boxes[name]
        left = max(box.x, self._window.x)
        return box._replace(x=left, width=min(box.right, self._window.right) - left)

    def _draw_box(self, grid: Grid, view: View, name: str, *, is_picked: bool) -> None:
        """A box at the edge is drawn narrower, so that it shows its whole name or none of it."""
        box, hit = self._in_sight(name), Target("system", name)
        system, is_whole = view.system(name), self._layout.is_whole
        is_linked = any(name == other for other, _ in neighbours(view, view.at))
        is_next = is_linked and name not in view.line and system.band >= view.here.band
        is_remote = is_whole and not (is_next or is_picked or name in view.line)
        ground = "target" if boxes.is_goal(view, name) else "here" if is_next and is_whole else "lintel"
        grid.fill(box, "picked" if is_picked else ground, hit)
        is_wide_enough = box == self._layout.boxes[name] or box.width >= cell_len(f" @ {name}  ")
        if is_whole:
            rows = band_box(view, system, box.width, box.height, is_picked=is_picked, is_remote=is_remote)
        elif is_picked or (is_wide_enough and box.y >= self._window.y + _TITLE_ROWS):
            rows = boxes.box_rows(view, system, box.width, box.height, is_picked=is_picked)
        else:
            rows = []
        for y, row in enumerate(rows, box.y):
            grid.write_row(box.x, y, row, hit)

    def _name_cities(self, grid: Grid, view: View) -> None:
        """A map that scrolls has a row for them. On a whole one they go at the top or the bottom, if either is free."""
        is_whole, window = self._layout.is_whole, self._window
        if not is_whole:
            grid.fill(window._replace(height=_TITLE_ROWS), "")
        for city, band in self._bands():
            if not is_whole:
                grid.fill(band._replace(height=_TITLE_ROWS), "band")
            size = 1 + cell_len(city.upper())
            fits = band.x + size <= min(band.right, window.right if is_whole else window.right - MORE_WIDTH)
            for y in [y for y in (band.y, band.bottom - 1) if fits and grid.is_blank(band.x, y, size)][:1]:
                is_goal = city == (view.job.next_goal or view.job).city
                grid.write(band.x + 1, y, city.upper(), "prize" if is_goal else "heading")


def _off_the_line(view: View, links: list[Link]) -> list[Link]:
    held = {frozenset(pair) for pair in pairwise(view.line)}
    return [link for link in links if frozenset(link[0]) not in held]


def _visitors(view: View, ghost: str | None) -> dict[str, list[Row]]:
    tokens: dict[str, list[Row]] = {ghost: [(Span(glyph("ghost"), "ghost"), Span(" ghost", "dim"))]} if ghost else {}
    for other in deckers_in_order(view):
        tokens.setdefault(other.system, []).append((people.sign_of(view, other), people.token_of(view, other)[1]))
    return tokens


def _put_visitors(grid: Grid, box: Rect, tokens: list[Row]) -> None:
    """Under the box. Those for whose names there is no room are signs alone."""
    x = box.x + (box.width > 1)
    for place, token in enumerate(tokens):
        later = 2 * (len(tokens) - place - 1)
        # The last two columns are kept for a link to the box below, if there is one.
        end = box.right if grid.is_blank(box.right - 2, box.bottom, 2) else box.right - 2
        shown = first_fitting([token], end - x - later) or first_fitting([token[:1]], box.right - x)
        grid.write_row(x, box.bottom, shown)
        x += width_of(shown) + 1
