"""The board: one system's rooms, gates, ice, wires, loot and people in one picture."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice

from attrs import evolve

from netrunner.protocol.view import STOPPED, IceView, SystemView, View
from netrunner.text.systems import ice_effect, step_label
from netrunner.text.words import listed, seconds
from netrunner.ui.tui.plans import Pin
from netrunner.ui.tui.preview import Preview
from netrunner.ui.tui.rows import Span
from netrunner.ui.tui.stage import chips, people, room_signs
from netrunner.ui.tui.stage.board_layout import TALL_CHIPS, BoardLayout
from netrunner.ui.tui.stage.captions import put_after, put_by_wire, put_under
from netrunner.ui.tui.stage.grid import Grid, Point
from netrunner.ui.tui.stage.picture import Picture, mark_more, scrolled
from netrunner.ui.tui.stage.pins import pin_on_board
from netrunner.ui.tui.stage.rooms import ROOMY
from netrunner.ui.tui.stage.wires import DASHED, HEAVY, LIGHT, Ends, Paths, draw_wires
from netrunner.ui.tui.targets import Target


class Board:
    def __init__(self, view: View, system: SystemView, width: int, height: int) -> None:
        self._view, self._system, self._height, self._top = view, system, height, 0
        self._layout = BoardLayout(view, system, width, height)
        self._plain: dict[int, Picture] = {}
        """The board before the cursor and the preview, for each set of paths that has been asked for this turn."""

    def draw(self, view: View, target: Target, preview: Preview | None, pins: Sequence[Pin] = ()) -> Picture:
        layout = self._layout
        if view is not self._view:
            self._view, self._system, self._plain = view, view.system(self._system.name), {}
            layout.update(view, self._system)
        landings = preview.landings if preview and preview.system == self._system.name else ()
        fired = [ends for each in landings if (ends := (each.source or "", each.target)) in layout.circuit.wires]
        fired += layout.circuit.following(self._launching())
        picked = layout.circuit.chain_of(target.name) if target.kind == "ice" else []
        paths = layout.paths_with(focus := list(dict.fromkeys([*fired, *picked])))
        if id(paths) not in self._plain:
            self._plain[id(paths)] = self._draw_plain(paths)
        picture = self._plain[id(paths)].copy()
        for chosen, style, ink in ((picked, LIGHT, "text"), (fired, HEAVY, "risk")):
            draw_wires(picture.grid, ((ends, paths[ends]) for ends in chosen if ends in paths), style, ink)
        for landing in {each.target: each for each in reversed(landings)}.values():
            if piece := self._system.piece(landing.target):
                self._draw_chip(picture.grid, piece, _lit(piece))
                when = Span(f"in {seconds(landing.in_ms)}", "key" if piece.spliced else "danger")
                put_under(picture.grid, layout.site.rects[piece.name], when)
        if self._height < ROOMY:
            self._label_wires(picture.grid, paths, focus)
            self._label_marks(picture.grid, [piece] if (piece := target.piece(self._system)) else [])
        picture = self._with_cursor(picture, target)
        pin_on_board(picture, view, self._system.name, layout.rooms, pins)
        return picture

    def _launching(self) -> list[str]:
        moments = (each for each in self._view.timeline if each.system == self._system.name)
        return [each.name for each in moments if each.kind in ("launch", "surge")]

    def _with_cursor(self, picture: Picture, target: Target) -> Picture:
        grid = picture.grid
        if spot := picture.spots.get(target):
            self._top = scrolled(self._top, self._height, grid.area.height, spot.y - 2, spot.bottom + 2)
            for y in range(spot.y, spot.bottom):
                text = "".join(grid.letter_at(x, y) for x in range(spot.x, spot.right))
                grid.write(spot.x, y, text, "cursor plain" if y > spot.y else "cursor", target)
        picture = evolve(picture, window=grid.area._replace(y=self._top, height=self._height))
        if grid.area.height > self._height:
            mark_more(picture)
        return picture

    def _draw_plain(self, paths: Paths) -> Picture:
        view, system, layout = self._view, self._system, self._layout
        grid, launching = Grid(layout.area), self._launching()
        spots = room_signs.draw_rooms(grid, view, system, layout.rooms, layout.targets) | layout.rects
        for is_live, style, ink in ((False, DASHED, "frame"), (True, LIGHT, "wire")):
            draw_wires(grid, [each for each in paths.items() if layout.circuit.is_live(each[0]) == is_live], style, ink)
        for target, rect in layout.rects.items():
            if piece := target.piece(system):
                self._draw_chip(grid, piece, _lit(piece) if piece.name in launching else chips.ink_of(piece))
            else:
                for y, row in enumerate(chips.loot_rows(chips.loot_title(view, system, target), rect.width), rect.y):
                    grid.write_row(rect.x, y, row, target)
        stands = people.draw_people(grid, view, system, layout.rooms)
        site = layout.site._replace(rects={**stands, **layout.site.rects}, laid=list(paths.values()))
        people.draw_intents(grid, view, system, layout.rooms, site)
        room_signs.name_rooms(grid, view, system, layout.rooms)
        self._draw_captions(grid, paths)
        you = stands[people.YOU].centre if people.YOU in stands else None
        return Picture(grid, layout.area, spots | people.spots_of(view, stands), paths, you)

    def _draw_chip(self, grid: Grid, piece: IceView, ink: str) -> None:
        rect, eaten = self._layout.site.rects[piece.name], chips.share_eaten(self._view, self._system, piece)
        for y, row in enumerate(chips.chip(piece, rect.width, rect.height, ink, eaten), rect.y):
            grid.write_row(rect.x, y, row, self._layout.target_of(piece))

    def _draw_captions(self, grid: Grid, paths: Paths) -> None:
        """The most useful get the gaps first, and a larger board has more of them."""
        view, system, layout = self._view, self._system, self._layout
        for piece in system.ice:
            for caption in [*chips.state_captions(view, system, piece), *self._undrawn(piece, paths)][:1]:
                put_under(grid, layout.site.rects[piece.name], caption)
        for target, rect in layout.rects.items():
            if target.kind != "ice":
                put_after(grid, rect, chips.loot_captions(view, system, target), layout.rooms[target.area])
        room_signs.put_notes(grid, view, system, layout.rooms)
        if self._height >= ROOMY:
            self._label_wires(grid, paths, paths)
            self._label_marks(grid, system.ice)
        room_signs.explain_mods(grid, system, layout.rooms)
        for piece in system.ice if self._height < TALL_CHIPS else ():
            if chips.role_of(piece) == "passive" and not chips.is_spent(piece):
                rect = layout.site.rects[piece.name]
                put_after(grid, rect, [Span(ice_effect(piece), "dim")], layout.rooms[piece.area])
            elif not (chips.is_spent(piece) or piece.spliced or piece.guards):
                rect, effect = layout.site.rects[piece.name], ice_effect(piece)
                put_after(grid, rect, [Span(effect, "dim")], layout.rooms[piece.area]._replace(y=rect.y, height=1))

    def _label_marks(self, grid: Grid, pieces: Iterable[IceView]) -> None:
        for piece in pieces:
            for caption in islice(chips.wire_captions(self._system, piece), 1 + (self._height >= TALL_CHIPS)):
                put_under(grid, self._layout.site.rects[piece.name], caption)

    def _label_wires(self, grid: Grid, paths: Mapping[Ends, Sequence[Point]], chosen: Iterable[Ends]) -> None:
        circuit = self._layout.circuit
        for ends in (each for each in chosen if each in paths and circuit.is_live(each)):
            put_by_wire(grid, paths[ends], Span(circuit.caption(ends), "dim"))

    def _undrawn(self, piece: IceView, paths: Paths) -> list[Span]:
        ends = [end for source, end in self._layout.circuit.wires_from(piece.name) if (source, end) not in paths]
        is_worth_saying = ends and piece.state not in STOPPED
        return [Span(f"fires {listed(*map(step_label, ends))}", "dim")] if is_worth_saying else []


def _lit(piece: IceView) -> str:
    """The ink of a piece that is firing, or would."""
    return "friend" if piece.spliced else "alarm"
