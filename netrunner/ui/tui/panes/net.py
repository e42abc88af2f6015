"""The net map. It grows as the decker explores, and scrolls to keep the cursor in sight."""

from itertools import pairwise

from netrunner.protocol.routes import routes_onward
from netrunner.protocol.view import LinkView, SystemView, View
from netrunner.text.systems import is_unread
from netrunner.text.words import who_label
from netrunner.ui.tui.appearance import appearance, glyph
from netrunner.ui.tui.boxes import boxed
from netrunner.ui.tui.cursor import Target, deckers_in_order, keeps_key
from netrunner.ui.tui.maps.grid import HEAVY, LIGHT, Grid
from netrunner.ui.tui.maps.net import COLUMN, ROW, NetMap, short_name
from netrunner.ui.tui.maps.wires import EAST, NORTH, SOUTH, WEST, Cell, direction
from netrunner.ui.tui.panes.opponents import sign
from netrunner.ui.tui.rows import Block, Row, Span, joined, width_of

_MARGIN_X, _MARGIN_Y = COLUMN, ROW
_DASHED = {EAST + WEST: "╌", NORTH + SOUTH: "╎"}
_DOTTED = {EAST + WEST: "┈", NORTH + SOUTH: "┊"}
_LOOSE_ENDS = {NORTH: "↑", EAST: "→", SOUTH: "↓", WEST: "←"}
_FOLLOW = " → pick to follow"
_BRANCHING = {
    (own, side): character
    for own, sides, characters in (
        (EAST + WEST, (NORTH, SOUTH, NORTH + SOUTH), "┷┯┿"),
        (NORTH + SOUTH, (EAST, WEST, EAST + WEST), "┠┨╂"),
        (WEST + SOUTH, (NORTH, EAST, NORTH + EAST), "┪┱╅"),
        (WEST + NORTH, (SOUTH, EAST, SOUTH + EAST), "┩┹╃"),
        (EAST + SOUTH, (NORTH, WEST, NORTH + WEST), "┢┲╆"),
        (EAST + NORTH, (SOUTH, WEST, SOUTH + WEST), "┡┺╄"),
    )
    for side, character in zip(sides, characters, strict=True)
}
"""A heavy wire with light ones branching off it."""
_LEGEND = (
    ("public", "public"),
    ("normal", "login"),
    ("secure", "secure"),
    ("entered", "yours"),
    ("key", "key"),
    ("unread", "unread"),
)


def system_glyph(view: View, system: SystemView) -> Span:
    if system is view.systems[0]:
        return Span(glyph("home"), "good")
    if system.down:
        return Span(glyph("down"), "danger")
    if system.name == view.job.system:
        return Span(glyph("prize"), "prize")
    if system.name in _step_systems(view):
        return Span(glyph("step"), "prize")
    if system.security == "public":
        return Span(glyph("public"), "accent")
    return Span(glyph("entered"), "good") if routes_onward(system) else Span(glyph(system.security), "ice")


def _step_systems(view: View) -> tuple[str, ...]:
    return tuple(goal.system for goal in view.job.goals if not goal.done)


class NetPane:
    def __init__(self, net_map: NetMap) -> None:
        self._map = net_map
        self._drawn: tuple[object, Grid] = (None, Grid())
        self._wired: tuple[object, Grid] = (None, Grid())
        self._corner: Cell | None = None
        self._height = 0

    def draw(
        self, view: View, picked: str, width: int, height: int, *, focused: bool, title: Row, ghost: str | None = None
    ) -> Block:
        grid, box = self._grid(view).copy(), self._map.boxes[picked]
        own_links = [number for number, link in enumerate(view.links) if picked in (link.source, link.to)]
        self._draw_wires(grid, view, own_links, "bright")
        self._draw_line(grid, view)
        ink = "cursor" if focused else "bright picked"
        grid.write(box.x + 2, box.y, short_name(picked), ink, Target("system", picked))
        if ghost:
            self._draw_ghost(grid, ghost)
        self._draw_deckers(grid, view)
        left, top = self._scroll(picked, width - 2, height - 2)
        boxes = self._map.boxes.values()
        beyond = {
            "←": any(box.x < left for box in boxes),
            "↑": any(box.y < top for box in boxes),
            "↓": any(box.y >= top + height - 2 for box in boxes),
            "→": any(box.x + box.width > left + width - 2 for box in boxes),
        }
        more = "".join(arrow for arrow, applies in beyond.items() if applies)
        legend = joined(([Span(f"{glyph(name)} {text}", "dim")] for name, text in _LEGEND[: (width - 4) // 10]), " ")
        if self._map.tangles and width_of(legend) + len(_FOLLOW) + 5 <= width:
            legend += (Span(_FOLLOW, "dim"),)
        rows = grid.rows(left, top, width - 2, height - 2)
        return boxed(rows, width, height, title, focused=focused, corner=f"more {more}" if more else "", foot=legend)

    def _grid(self, view: View) -> Grid:
        traced = tuple(trace.path[: trace.step + 1] for trace in view.traces)
        goals = view.job.system, _step_systems(view)
        state = view.systems, view.links, view.line, view.keys, goals, traced, appearance()
        if state != self._drawn[0]:
            grid = self._wiring(view).copy()
            self._draw_line(grid, view)
            for system in view.systems:
                self._draw_system(grid, view, system)
            self._name_cities(grid, view)
            self._drawn = state, grid
        return self._drawn[1]

    def _wiring(self, view: View) -> Grid:
        """The wires alone, which change only when a link is found."""
        if view.links != self._wired[0]:
            grid, faint = Grid(), {*self._map.detours, *self._map.tangles}
            self._draw_loose_ends(grid)
            self._draw_wires(grid, view, self._map.detours, "frame")
            self._draw_wires(grid, view, [n for n in range(len(view.links)) if n not in faint], "wire")
            self._wired = view.links, grid
        return self._wired[1]

    def _draw_wires(self, grid: Grid, view: View, chosen: list[int], ink: str) -> None:
        for number in chosen:
            link, path = view.links[number], self._map.wires[number]
            for cell in path[1:-1]:
                grid.write(*cell, _thin(link, self._map.joint(number, cell)), ink)
            _mark_length(grid, link, path)

    def _draw_line(self, grid: Grid, view: View) -> None:
        held = [set(pair) for pair in pairwise(view.line)]
        traced = [set(pair) for trace in view.traces for pair in pairwise(trace.path[: trace.step + 1])]
        for number, link in enumerate(view.links):
            if (ends := {link.source, link.to}) in held:
                path, ink = self._map.wires[number], "danger traced" if ends in traced else "accent"
                for before, cell, after in zip(path, path[1:], path[2:], strict=False):
                    own = direction(cell, before) | direction(cell, after)
                    grid.write(*cell, _heavy(own, self._map.joint(number, cell)), ink)
                _mark_length(grid, link, path)

    def _draw_loose_ends(self, grid: Grid) -> None:
        for path in (self._map.wires[number] for number in self._map.tangles):
            for system, beside in (path[:2], path[:-3:-1]):
                grid.write(*beside, _LOOSE_ENDS[direction(system, beside)], "wire")

    def _draw_system(self, grid: Grid, view: View, system: SystemView) -> None:
        box, hit = self._map.boxes[system.name], Target("system", system.name)
        front = Span(glyph("you"), "you") if system.name == view.at else system_glyph(view, system)
        ink = "prize" if system.name in (view.job.system, *_step_systems(view)) else "" if not system.visited else "dim"
        grid.write(box.x, box.y, front.text, front.ink, hit)
        marks = {
            "key": keeps_key(view, system.name),
            "log": system.log is not None and system.log.evidence > 0,
            "unread": any(map(is_unread, system.files)),
            "loot": any(file.value and file.state != "altered" for file in system.files),
        }
        mark = next((glyph(name) for name, applies in marks.items() if applies), " ")
        grid.write(box.x + 1, box.y, mark, "warn", hit)
        grid.write(box.x + 2, box.y, short_name(system.name), "accent" if system.name in view.line else ink, hit)

    def _draw_ghost(self, grid: Grid, system: str) -> None:
        box = self._map.boxes[system]
        grid.write(box.x + 1, box.y, glyph("ghost"), "ghost")
        if grid.is_blank(box.x + 1, box.y + 1, len(label := f"{glyph('ghost')}ghost")):
            grid.write(box.x + 1, box.y + 1, label, "ghost")

    def _draw_deckers(self, grid: Grid, view: View) -> None:
        """The first in a system takes the place of its mark, and all are named under it as far as there is room."""
        others = deckers_in_order(view)
        for name in dict.fromkeys(each.system for each in others if each.system in self._map.boxes):
            box, inside = self._map.boxes[name], [each for each in others if each.system == name]
            grid.write(box.x + 1, box.y, *sign(view, inside[0]))
            x = box.x + 1
            for other in inside:
                mark, who = sign(view, other), who_label(other.name)
                age = f" {(view.clock_ms - other.seen_ms) // 1000} s" if other in view.last_seen else ""
                texts = f"{mark.text}{who}{age}", f"{mark.text}{who}", mark.text
                fitting = (text for text in texts if x + len(text) <= box.x + COLUMN)
                if text := next((text for text in fitting if grid.is_blank(x, box.y + 1, len(text))), ""):
                    grid.write(x, box.y + 1, text, mark.ink, mark.hit)
                    x += len(text) + 1

    def _name_cities(self, grid: Grid, view: View) -> None:
        """Writes each city's name above the first of its systems that has room."""
        named = set[str]()
        for system in view.systems:
            box = self._map.boxes[system.name]
            if system.city not in named and grid.is_blank(box.x + 1, box.y - 1, len(system.city) + 2):
                ink = "goal" if system.city == view.job.city else "city"
                grid.write(box.x + 2, box.y - 1, system.city.upper(), ink)
                named.add(system.city)

    def _scroll(self, picked: str, width: int, height: int) -> Cell:
        if height != self._height:
            self._height, self._corner = height, None
        box = self._map.boxes[picked]
        across = self._map.across[0] - 1, self._map.across[1] + 2
        down = self._map.down[0] - 1, self._map.down[1] + 2
        left, top = self._corner or (across[0], (sum(down) - height) // 2)
        self._corner = (
            _slide(left, width, across, box.x - _MARGIN_X, box.x + box.width + _MARGIN_X),
            _slide(top, height, down, box.y - _MARGIN_Y, box.y + 1 + _MARGIN_Y),
        )
        return self._corner


def _slide(start: int, size: int, extent: tuple[int, int], low: int, high: int) -> int:
    """Moves a window as little as will show `low` to `high`, and all of the map if that fits."""
    if extent[1] - extent[0] <= size:
        return max(min(start, extent[0]), extent[1] - size)
    start = min(max(start, high - size), low)
    return max(extent[0], min(start, extent[1] - size))


def _mark_length(grid: Grid, link: LinkView, path: list[Cell]) -> None:
    if link.hops + link.delay > 1:
        grid.write(*path[-2 if len(path) < 5 else len(path) // 2], str(min(9, link.hops + link.delay)), "warn")


def _heavy(own: int, reach: int) -> str:
    return _BRANCHING.get((own, reach - own), HEAVY[own])


def _thin(link: LinkView, reach: int) -> str:
    broken = _DASHED if link.camouflaged else _DOTTED if link.kind in ("uplink", "dialled") else {}
    return broken.get(reach, LIGHT[reach])
