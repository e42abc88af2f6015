"""A system's floor plan, by binary space partition. The splits are ours, keyed on the system's name."""

from functools import lru_cache
from typing import NamedTuple

from tcod.bsp import BSP

from netrunner.core.luck import Stream
from netrunner.protocol.view import FLOOR
from netrunner.ui.tui.maps.wires import Cell

_WING_ROOMS = 2
"""The main floor runs from top to bottom, with the first other area on its left and a wing on its right."""


class Room(NamedTuple):
    """A room's walls run from (x, y) to (x + width, y + height), and are shared with its neighbours."""

    area: str
    x: int
    y: int
    width: int
    height: int
    door: Cell | None
    """In the wall between it and the main floor."""


@lru_cache(maxsize=256)
def floor_plan(name: str, areas: tuple[str, ...], columns: int, rows: int) -> tuple[Room, ...]:
    if len(areas) == 1:
        return (Room(areas[0], 0, 0, columns - 1, rows - 1, None),)
    luck, rest = Stream(0, "floor", name), BSP(0, 0, columns - 1, rows - 1)
    leaves: dict[str, BSP] = {}
    left, *inner = [area for area in areas if area != FLOOR]
    leaves[left], rest = _split(rest, luck.between(26, 31) if inner else luck.between(30, 45))
    if len(inner) > _WING_ROOMS:
        is_above = bool(luck.below(2))
        upper, lower = _split(leaves[left], 38 if is_above else 65, stacked=True)
        leaves[inner.pop()], leaves[left] = (upper, lower) if is_above else (lower, upper)
    if inner:
        rest, wing = _split(rest, luck.between(46, 52))
        first, *others = luck.shuffled(inner)
        for area in others:
            leaves[area], wing = _split(wing, luck.between(42, 62), stacked=True)
        leaves[first] = wing
    leaves[FLOOR] = rest
    return tuple(
        Room(area, node.x, node.y, node.width, node.height, None if area == FLOOR else _door(node, rest, luck))
        for area, node in leaves.items()
    )


def _split(node: BSP, percent: int, *, stacked: bool = False) -> tuple[BSP, BSP]:
    start, size = (node.y, node.height) if stacked else (node.x, node.width)
    node.split_once(horizontal=stacked, position=start + size * percent // 100)
    first, second = list(node.children)
    return first, second


def _door(room: BSP, hall: BSP, luck: Stream) -> Cell:
    return max(room.x, hall.x), luck.between(room.y + 1, room.y + room.height - 1)
