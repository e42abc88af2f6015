"""Where everything on one system's board lies: its rooms, its chips and loot, and the paths of its wires."""

from collections.abc import Sequence
from itertools import groupby

from netrunner.protocol.view import FLOOR, LOGIN, IceView, SystemView, View
from netrunner.ui.tui.rows import width_of
from netrunner.ui.tui.stage import chips
from netrunner.ui.tui.stage.circuit import Circuit
from netrunner.ui.tui.stage.grid import Rect
from netrunner.ui.tui.stage.placement import Placement, Tile
from netrunner.ui.tui.stage.rooms import LINES
from netrunner.ui.tui.stage.wires import Ends, Paths, Site, route_all
from netrunner.ui.tui.targets import Target, targets_inside

TALL_CHIPS = 26
"""From this height a chip has a second row, which says what it does."""
_MOST_CROSSINGS, _MOST_IN_A_CHAIN = 2, 12
_MOST_WIRES = 24
"""Only a scenario has more. Then none is routed until its chain is in focus."""
_MOST_GROWTHS = 6
_CAPTION_WIDTH = 12


class BoardLayout:
    """It lasts as long as the size and the appearance, so that chips keep their places from turn to turn."""

    def __init__(self, view: View, system: SystemView, width: int, height: int) -> None:
        self._placement, self._has_tall_chips = Placement(system.areas, width, height), height >= TALL_CHIPS
        self._routed_for: object = None
        self.update(view, system)

    @property
    def rooms(self) -> dict[str, Rect]:
        return self._placement.rooms

    @property
    def area(self) -> Rect:
        return Rect(0, 0, self._placement.width, self._placement.height)

    def update(self, view: View, system: SystemView) -> None:
        """Places what is new. If that walls a wire in, the board grows until each piece's wires can be drawn."""
        self._system, self.circuit, self.targets = system, Circuit(system), targets_inside(system)
        tiles = [self._tile(view, each) for each in self.targets if each.kind != "area"]
        self._place(tiles)
        for _ in range(_MOST_GROWTHS if len(self.circuit.wires) <= _MOST_WIRES else 0):
            left_out = {source for source, target in self.circuit.wires if (source, target) not in self.paths}
            if all(
                len(self.paths_with(wires := self.circuit.wires_from(name)).keys() & wires) == len(wires)
                for name in left_out
            ):
                break
            self._placement.grow()
            self._place(tiles)

    def paths_with(self, chain: Sequence[Ends]) -> Paths:
        """The usual wires; or, if one of this chain had to be left out of those, this chain alone."""
        if all(ends in self.paths for ends in chain):
            return self.paths
        if (key := tuple(chain[:_MOST_IN_A_CHAIN])) not in self._chains:
            paths: Paths = {}
            for _, wires in groupby(key, key=lambda ends: ends[0]):
                paths |= route_all(self.site._replace(laid=list(paths.values())), list(wires), _MOST_IN_A_CHAIN)
            self._chains[key] = paths
        return self._chains[key]

    def target_of(self, piece: IceView) -> Target:
        return Target("ice", self._system.name, piece.name, piece.area)

    def _place(self, tiles: list[Tile]) -> None:
        self._placement.update(tiles)
        self.rects = {each: self._placement.rects[each] for each in self.targets if each.kind != "area"}
        titles = [Rect(room.x, room.y, len(name) + 2) for name, room in self.rooms.items()]
        captions = [
            Rect(rect.x, rect.bottom, rect.width) if each.kind == "ice" else Rect(rect.right, rect.y, _CAPTION_WIDTH)
            for each, rect in self.rects.items()
        ]
        self.site = Site(
            self.area,
            {each.name: rect for each, rect in self.rects.items() if each.kind == "ice"},
            [*self.rects.values(), *titles],
            [*captions, *(room._replace(height=1) for room in self.rooms.values()), self.rooms[LINES]],
        )
        if self._routed_for != (self.site, wires := list(self.circuit.wires)):
            self._routed_for, self._chains = (self.site, wires), dict[tuple[Ends, ...], Paths]()
            self.paths = route_all(self.site, wires, _MOST_CROSSINGS) if len(wires) <= _MOST_WIRES else {}

    def _tile(self, view: View, target: Target) -> Tile:
        system = self._system
        if (piece := target.piece(system)) is None:
            rows = chips.loot_rows(chips.loot_title(view, system, target), self.rooms[target.area].width)
            return Tile(target, "loot", target.area, width_of(rows[0]), len(rows))
        partners = tuple(map(self.target_of, self.circuit.partners_of(piece.name)))
        size = chips.chip_size(piece, is_tall=self._has_tall_chips)
        behind = LOGIN if piece.guards == FLOOR else piece.guards
        if behind in system.areas and behind != FLOOR:
            return Tile(target, "gate", behind, *size, partners)
        is_badge = chips.role_of(piece) == "passive" and not partners
        return Tile(target, "badge" if is_badge else "chip", piece.area, *size, partners)
