"""Places systems in the order of discovery, so that a gap gives nothing away and nothing ever jumps."""

from collections import Counter
from collections.abc import Iterator, Sequence
from copy import copy
from functools import cache
from itertools import count, islice, product

from rich.cells import cell_len, set_cell_size

from netrunner.protocol.view import LinkView
from netrunner.ui.tui.maps.wires import Box, Cell, WireRouter, direction

COLUMN, ROW = 15, 2
"""The pitch of the lattice: a glyph, a mark and nine letters, with lanes between for wires."""
LONGEST_NAME = 9
_SLOTS_TRIED = 4
_MOST_ROUTED = 100
"""Tangles, or links out of one system. No generated net comes near; past it, routing costs much and clears nothing."""


class NetMap:
    def __init__(self, home: str) -> None:
        self.boxes: dict[str, Box] = {}
        self.wires: list[list[Cell]] = []
        """For each link, its cells from inside one box to inside the other."""
        self.detours: list[int] = []
        """Links that close a loop by a long way round. Drawn faintly, they leave the rest readable."""
        self.tangles: list[int] = []
        """Links that close a loop only by crossing another. Only their ends show, until one is picked or in use."""
        self.across = self.down = (0, 0)
        """The least and the greatest x, and y, of anything drawn."""
        self._bundles: list[str | int] = []
        self._joints: dict[tuple[str | int, Cell], int] = {}
        self._router = WireRouter()
        self._degrees = Counter[str]()
        self._taken = set[Cell]()
        self._full_to = dict[Box, int]()
        """For each system, the reach within which every slot is taken."""
        self._place(home, _box(home, 0, 0))

    def extend(self, links: Sequence[LinkView]) -> None:
        """`links` starts with those already drawn."""
        for link in links[len(self.wires) :]:
            if link.source not in self.boxes:
                # An address can chart a line before any way to it is known.
                apart = Box((self.across[1] // COLUMN + 2) * COLUMN, 0, 0)
                self._place(link.source, next(self._free_slots(apart, link.source)))
            is_branch = link.to not in self.boxes
            is_plain = link.hops + link.delay == 1 and not link.camouflaged and link.kind in ("open", "dedicated")
            bundle = link.source if is_branch and is_plain else None
            self._degrees[link.source] += 1
            is_crowded = self._degrees[link.source] > _MOST_ROUTED
            if is_branch:
                parent = self.boxes[link.source]
                slot = None if is_crowded else self._easy_slot(parent, link.to, bundle)
                self._place(link.to, slot or next(self._free_slots(parent, link.to)))
            if is_crowded or (not is_branch and len(self.tangles) >= _MOST_ROUTED):
                self.tangles.append(len(self.wires))
                self._add_wire(self._router.sketch(self.boxes[link.source], self.boxes[link.to]), bundle)
                continue
            path = self._router.route(self.boxes[link.source], self.boxes[link.to], bundle)
            if not is_branch and self._router.crosses_another(path):
                self.tangles.append(len(self.wires))
            elif not is_branch and len(path) > COLUMN + 2 * ROW:
                self.detours.append(len(self.wires))
            self._add_wire(path, bundle)

    def copy(self) -> "NetMap":
        twin = copy(self)
        twin.boxes, twin.wires, twin.detours = dict(self.boxes), list(self.wires), list(self.detours)
        twin.tangles, twin._degrees = list(self.tangles), self._degrees.copy()
        twin._bundles, twin._joints, twin._router = list(self._bundles), dict(self._joints), self._router.copy()
        twin._taken, twin._full_to = set(self._taken), dict(self._full_to)
        return twin

    def joint(self, link: int, cell: Cell) -> int:
        """The directions that a link's bundle reaches from a cell. Wires that only cross do not join."""
        return self._joints[self._bundles[link], cell]

    def _add_wire(self, path: list[Cell], bundle: str | None) -> None:
        self._bundles.append(bundle or len(self.wires))
        self.wires.append(path)
        self._cover(path)
        for before, cell, after in zip(path, path[1:], path[2:], strict=False):
            key = self._bundles[-1], cell
            self._joints[key] = self._joints.get(key, 0) | direction(cell, before) | direction(cell, after)

    def _place(self, name: str, box: Box) -> None:
        self.boxes[name] = box
        self._router.block(box)
        self._cover(box.cells())

    def _easy_slot(self, parent: Box, name: str, bundle: str | None) -> Box | None:
        """One of the nearest free slots that a simple path reaches."""
        slots = islice(self._free_slots(parent, name), _SLOTS_TRIED)
        return next((slot for slot in slots if self._router.simple_path(parent, slot, bundle)), None)

    def _free_slots(self, parent: Box, name: str) -> Iterator[Box]:
        """The nearest first. A slot never comes free again, so what is known to be taken is not looked at twice."""
        for reach in count(self._full_to.get(parent, 1) + 1):
            is_full = self._full_to.get(parent, 1) == reach - 1
            for across, down in _within(reach):
                x, y = slot = parent.x + COLUMN * across, parent.y + ROW * down
                if slot not in self._taken and self._router.is_clear(Box(x - 1, y, LONGEST_NAME + 3)):
                    is_full = False
                    yield _box(name, x, y)
                else:
                    self._taken.add(slot)
            if is_full:
                self._full_to[parent] = reach

    def _cover(self, cells: list[Cell]) -> None:
        across, down = [x for x, _ in cells], [y for _, y in cells]
        self.across = min(self.across[0], *across), max(self.across[1], *across)
        self.down = min(self.down[0], *down), max(self.down[1], *down)


def short_name(name: str) -> str:
    return set_cell_size(name, LONGEST_NAME).rstrip()


def _box(name: str, x: int, y: int) -> Box:
    return Box(x, y, 2 + cell_len(short_name(name)))


@cache
def _within(reach: int) -> list[tuple[int, int]]:
    return sorted(product(range(-1, reach + 1), range(-reach - 1, reach + 2)), key=_awkwardness)


def _awkwardness(offset: tuple[int, int]) -> tuple[int, int]:
    """Onward is to the right, so that the map reads like the line. The weights gave the fewest crossings."""
    across, down = offset
    sideways = 5 if across < 0 else 6 * (across - 1) if across else 6 if abs(down) > 1 else 0
    return sideways + 2 * abs(down), -down
