"""Places systems in the order of discovery, so that a gap gives nothing away and nothing ever jumps."""

from collections.abc import Iterator, Sequence
from itertools import count

from netrunner.maps.wires import Box, Cell, Loom, direction
from netrunner.protocol.view import LinkView

COLUMN, ROW = 14, 2
"""The pitch of the lattice: a glyph, a mark and nine letters, with lanes between for wires."""
LONGEST_NAME = 9


class NetMap:
    def __init__(self, home: str) -> None:
        self.boxes: dict[str, Box] = {}
        self.wires: list[list[Cell]] = []
        """For each link, its cells from inside one box to inside the other."""
        self._bundles: list[str | int] = []
        self._joints: dict[tuple[str | int, Cell], int] = {}
        self._loom = Loom()
        self._place(home, (0, 0))

    def extend(self, links: Sequence[LinkView]) -> None:
        """`links` starts with those already drawn."""
        for link in links[len(self.wires) :]:
            if link.source not in self.boxes:
                # An address can chart a line before any way to it is known.
                self._place(link.source, self._free_slot(max(self.boxes.values()), clear_of=2))
            is_branch = link.to not in self.boxes
            if is_branch:
                self._place(link.to, self._free_slot(self.boxes[link.source]))
            bundle = link.source if is_branch and link.hops == 1 and not link.camouflaged else None
            self._add_wire(self._loom.route(self.boxes[link.source], self.boxes[link.to], bundle), bundle)

    def joint(self, link: int, cell: Cell) -> int:
        """The directions that a link's bundle reaches from a cell. Wires that only cross do not join."""
        return self._joints[self._bundles[link], cell]

    def _add_wire(self, path: list[Cell], bundle: str | None) -> None:
        self._bundles.append(bundle or len(self.wires))
        self.wires.append(path)
        for before, cell, after in zip(path, path[1:], path[2:], strict=False):
            key = self._bundles[-1], cell
            self._joints[key] = self._joints.get(key, 0) | direction(cell, before) | direction(cell, after)

    def _place(self, name: str, at: Cell) -> None:
        self.boxes[name] = Box(*at, 2 + min(len(name), LONGEST_NAME))
        self._loom.block(self.boxes[name])

    def _free_slot(self, parent: Box, clear_of: int = 0) -> Cell:
        slots = ((parent.x + COLUMN * (across + clear_of), parent.y + ROW * down) for across, down in _nearest_first())
        return next(slot for slot in slots if self._loom.is_clear(Box(slot[0] - 1, slot[1], LONGEST_NAME + 3)))


def _nearest_first() -> Iterator[tuple[int, int]]:
    # Onward is to the right, so that the map reads like the line.
    yield from ((1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (1, 2), (1, -2), (-1, 1), (-1, -1))
    for reach in count(2):
        for down in sorted(range(-reach - 1, reach + 2), key=abs):
            yield from ((across, down) for across in range(1, reach + 1))
