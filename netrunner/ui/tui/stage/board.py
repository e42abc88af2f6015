"""The board: one system's rooms, gates, ice, wires, loot and people in one picture."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice

from attrs import evolve
from rich.cells import cell_len

from netrunner import content
from netrunner.protocol.routes import neighbours
from netrunner.protocol.view import FLOOR, LOGIN, STOPPED, VAULT, IceView, SystemView, View
from netrunner.text import systems
from netrunner.text.words import listed, seconds
from netrunner.ui.tui.appearance import appearance, glyph
from netrunner.ui.tui.preview import Preview
from netrunner.ui.tui.rows import Span, flowed, width_of
from netrunner.ui.tui.stage import chips, people
from netrunner.ui.tui.stage.captions import put_after, put_by_wire, put_under
from netrunner.ui.tui.stage.circuit import Circuit
from netrunner.ui.tui.stage.grid import Grid, Point, Rect
from netrunner.ui.tui.stage.picture import Picture, scrolled
from netrunner.ui.tui.stage.placement import Placement, Tile
from netrunner.ui.tui.stage.rooms import LINES, ROOMY
from netrunner.ui.tui.stage.wires import DASHED, HEAVY, LIGHT, Ends, Paths, Site, draw_wires, route_all
from netrunner.ui.tui.targets import Target, targets_inside

_TALL_CHIPS = 26
"""From this height a chip has a second row, which says what it does."""
_MOST_CROSSINGS, _MOST_WIRES = 2, 24
_CAPTION_WIDTH = 12


class Board:
    """It lasts as long as the size and the appearance, so that chips keep their places from turn to turn."""

    def __init__(self, view: View, system: SystemView, width: int, height: int) -> None:
        self._name, self._height, self._top = system.name, height, 0
        self._placement = Placement(system.areas, width, height)
        self._is_roomy = height >= ROOMY
        self._routed: tuple[object, dict[tuple[Ends, ...], Paths]] = None, {}
        self._lay_out(view)

    def draw(self, view: View, target: Target, preview: Preview | None) -> Picture:
        if view is not self._view:
            self._lay_out(view)
        landings = preview.landings if preview and preview.system == self._name else ()
        fired = [ends for each in landings if (ends := (each.source or "", each.target)) in self._circuit.wires]
        fired += self._circuit.following(self._launching())
        picked = self._circuit.chain_of(target.name) if target.kind == "ice" else []
        focus = list(dict.fromkeys([*fired, *picked]))
        picture = self._plain_picture(focus).copy()
        draw = partial(draw_wires, picture.grid, under=self._site.solid)
        draw(((ends, picture.wires[ends]) for ends in picked if ends in picture.wires), LIGHT, "bright")
        draw(((ends, picture.wires[ends]) for ends in fired if ends in picture.wires), HEAVY, "risk")
        for landing in {each.target: each for each in reversed(landings)}.values():
            if piece := self._system.piece(landing.target):
                self._draw_chip(picture.grid, piece, "alarm")
                put_under(picture.grid, self._site.rects[piece.name], Span(f"in {seconds(landing.in_ms)}", "danger"))
        self._label_wires(picture.grid, picture.wires, () if self._is_roomy else focus)
        self._draw_cursor(picture, target)
        if spot := picture.spots.get(target):
            self._top = scrolled(self._top, self._height, self._area.height, spot.y - 2, spot.bottom + 2)
        return evolve(picture, window=self._area._replace(y=self._top, height=self._height))

    @property
    def _area(self) -> Rect:
        return Rect(0, 0, self._placement.width, self._placement.height)

    def _lay_out(self, view: View) -> None:
        self._view, self._system = view, view.system(self._name)
        self._plain: dict[tuple[Ends, ...], Picture] = {}
        self._circuit = Circuit(self._system)
        self._targets = targets_inside(self._system)
        self._placement.update([self._tile(view, each) for each in self._targets if each.kind != "area"])
        self._rects = {each: self._placement.rects[each] for each in self._targets if each.kind != "area"}
        rooms = self._placement.rooms
        titles = [Rect(room.x, room.y, len(name) + 2) for name, room in rooms.items()]
        captions = [
            Rect(rect.x, rect.bottom, rect.width) if each.kind == "ice" else Rect(rect.right, rect.y, _CAPTION_WIDTH)
            for each, rect in self._rects.items()
        ]
        self._site = Site(
            self._area,
            {each.name: rect for each, rect in self._rects.items() if each.kind == "ice"},
            [*self._rects.values(), *titles],
            [*captions, *(room._replace(height=1) for room in rooms.values()), rooms[LINES]],
        )
        if self._routed[0] != self._site:
            self._routed = self._site, {}

    def _tile(self, view: View, target: Target) -> Tile:
        system, rooms = self._system, self._placement.rooms
        if (piece := target.piece(system)) is None:
            rows = chips.loot_rows(chips.loot_title(view, system, target), rooms[target.area].width)
            return Tile(target, "loot", target.area, width_of(rows[0]), len(rows))
        partners = tuple(self._target_of(each) for each in self._circuit.partners_of(piece.name))
        size = chips.chip_size(piece, is_tall=self._height >= _TALL_CHIPS)
        behind = LOGIN if piece.guards == FLOOR else piece.guards
        if behind in system.areas and behind != FLOOR:
            return Tile(target, "gate", behind, *size, partners)
        is_badge = chips.role_of(piece) == "passive" and not partners
        return Tile(target, "badge" if is_badge else "chip", piece.area, *size, partners)

    def _target_of(self, piece: IceView) -> Target:
        return Target("ice", self._name, piece.name, piece.area)

    def _launching(self) -> list[str]:
        moments = self._view.timeline
        return [each.name for each in moments if each.system == self._name and each.kind in ("launch", "surge")]

    def _plain_picture(self, focus: Sequence[Ends]) -> Picture:
        """The board before the cursor and the preview. If a wire in focus was left out, it has only that chain."""
        wires = tuple(self._circuit.wires)
        if len(wires) > _MOST_WIRES or not set(focus) <= self._paths(wires, _MOST_CROSSINGS).keys():
            wires, crossings = tuple(focus[: _MOST_WIRES // 2]), None
        else:
            crossings = _MOST_CROSSINGS
        if (key := (*wires, ("", str(crossings)))) not in self._plain:
            self._plain[key] = self._draw_plain(self._view, self._paths(wires, crossings))
        return self._plain[key]

    def _paths(self, wires: tuple[Ends, ...], most_crossings: int | None) -> Paths:
        known, key = self._routed[1], (*wires, ("", str(most_crossings)))
        if key not in known:
            known[key] = route_all(self._site, wires, most_crossings)
        return known[key]

    def _draw_plain(self, view: View, paths: Paths) -> Picture:
        grid, system, rooms = Grid(self._area), self._system, self._placement.rooms
        spots = self._draw_rooms(grid, view) | self._rects
        for is_live, style, ink in ((False, DASHED, "frame"), (True, LIGHT, "wire")):
            chosen = [each for each in paths.items() if self._circuit.is_live(each[0]) == is_live]
            draw_wires(grid, chosen, style, ink)
        launching = self._launching()
        for target, rect in self._rects.items():
            if piece := target.piece(system):
                self._draw_chip(grid, piece, "alarm" if piece.name in launching else chips.ink_of(piece))
            else:
                for y, row in enumerate(chips.loot_rows(chips.loot_title(view, system, target), rect.width), rect.y):
                    grid.write_row(rect.x, y, row, target)
        stands = people.draw_people(grid, view, system, rooms)
        site = self._site._replace(rects={**stands, **self._site.rects}, laid=list(paths.values()))
        people.draw_intents(grid, view, system, rooms, site)
        self._draw_captions(grid, view, paths)
        you = stands[people.YOU].centre if people.YOU in stands else None
        return Picture(grid, self._area, spots | people.spots_of(view, stands), paths, you)

    def _draw_rooms(self, grid: Grid, view: View) -> dict[Target, Rect]:
        """Returns the titles that the cursor can rest on: those of empty rooms, and the way out."""
        spots: dict[Target, Rect] = {}
        if not appearance().palette.has_tints:
            for y in range(self._area.height):
                grid.write(0, y, "░" * self._area.width, "frame")
        for name, room in self._placement.rooms.items():
            is_here = (view.at, view.area) == (self._name, name)
            first = next((each for each in self._targets if each.area == name), Target("system", self._name))
            grid.fill(room, "here" if is_here else "room", first)
            if room.y and self._placement.height < ROOMY:
                grid.fill(room._replace(height=1), "here" if is_here else "lintel", first)
            grid.write(room.x, room.y, f" {name.upper()} ", "key" if is_here else "heading", first)
            if first.kind in ("area", "system"):
                spots[first] = Rect(room.x, room.y, len(name) + 2)
        return spots

    def _draw_chip(self, grid: Grid, piece: IceView, ink: str) -> None:
        rect, eaten = self._site.rects[piece.name], chips.share_eaten(self._view, self._system, piece)
        for y, row in enumerate(chips.chip(piece, rect.width, rect.height, ink, eaten), rect.y):
            grid.write_row(rect.x, y, row, self._target_of(piece))

    def _draw_captions(self, grid: Grid, view: View, paths: Paths) -> None:
        """The most useful get the gaps first, and a larger board has more of them."""
        system, rooms, rects = self._system, self._placement.rooms, self._site.rects
        for name, room in rooms.items():
            _name_room(grid, room, name, content.system_tables().kinds[system.kind].rooms.get(name, ""))
            grid.seal(Rect(room.x, max(0, room.y - self._is_roomy), room.width, 1 + (room.y > 0 and self._is_roomy)))
        for piece in system.ice:
            if caption := next(iter([*chips.state_captions(view, system, piece), *self._undrawn(piece, paths)]), None):
                put_under(grid, rects[piece.name], caption)
        for target, rect in self._rects.items():
            if target.kind != "ice":
                put_after(grid, rect, chips.loot_captions(view, system, target), rooms[target.area])
        for name, notes in _room_notes(view, system):
            if name in rooms:
                _put_notes(grid, rooms[name], notes)
        if self._is_roomy:
            self._draw_triggers(grid, paths)

    def _draw_triggers(self, grid: Grid, paths: Paths) -> None:
        self._label_wires(grid, paths, paths)
        for piece in self._system.ice:
            for caption in islice(chips.wire_captions(self._system, piece), 1 + (self._height >= _TALL_CHIPS)):
                put_under(grid, self._site.rects[piece.name], caption)

    def _label_wires(self, grid: Grid, paths: Mapping[Ends, Sequence[Point]], chosen: Iterable[Ends]) -> None:
        for ends in chosen:
            if ends in paths and self._circuit.is_live(ends):
                put_by_wire(grid, paths[ends], Span(self._circuit.caption(ends), "dim"))

    def _undrawn(self, piece: IceView, paths: Paths) -> list[Span]:
        ends = [end for source, end in self._circuit.wires_from(piece.name) if (source, end) not in paths]
        is_worth_saying = ends and piece.state not in STOPPED
        return [Span(f"fires {listed(*map(systems.step_label, ends))}", "dim")] if is_worth_saying else []

    def _draw_cursor(self, picture: Picture, target: Target) -> None:
        if (spot := picture.spots.get(target)) is None:
            return
        for y in range(spot.y, spot.bottom):
            text = "".join(picture.grid.letter_at(x, y) for x in range(spot.x, spot.right))
            picture.grid.write(spot.x, y, text, "cursor plain" if y > spot.y else "cursor", target)


def _room_notes(view: View, system: SystemView) -> Iterator[tuple[str, list[Span]]]:
    """What is known of a room that is no thing in it."""
    names = [
        Span(name, "accent" if name in view.line else "dim", Target("system", name))
        for name, _ in neighbours(view, system.name)
    ]
    yield LINES, names[:_MOST_WIRES]
    if not (system.scouted or system.access == "admin"):
        yield (
            FLOOR,
            [Span("Not scouted:", "dim"), Span("there may be more ice" if system.ice else "there may be ice", "dim")],
        )
    is_sought = system.name == view.job.system and view.job.prize and not (view.job.goals and view.job.goals[0].done)
    if is_sought and not any(file.prize for file in system.files):
        is_looking = (view.at, view.area) == (system.name, VAULT)
        yield VAULT, [Span(f"{glyph('prize')} {'unlisted: search' if is_looking else 'the prize, unseen'}", "goal")]


def _name_room(grid: Grid, room: Rect, area: str, name: str) -> None:
    """What its owners call it, after its title."""
    x = room.x + len(area) + 2
    if name and x + cell_len(name) < room.right and grid.is_blank(x, room.y, cell_len(name) + 1):
        grid.write(x, room.y, name, "frame")


def _put_notes(grid: Grid, room: Rect, notes: list[Span]) -> None:
    rows = flowed(notes, room.width - 2)
    for y in range(room.y + 1, room.bottom):
        if rows and width_of(rows[0]) < room.width and grid.is_blank(room.x, y, width_of(rows[0]) + 1):
            grid.write_row(room.x + 1, y, rows.pop(0))
