"""A system's floor plan, by binary space partition. The splits are ours, keyed on the system's name."""

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from netrunner.dice import Stream
from netrunner.maps.wires import Cell
from netrunner.protocol.view import FLOOR, LOGIN

if TYPE_CHECKING:
    from tcod.bsp import BSP


class Room(NamedTuple):
    """Its walls run from (x, y) to (x + width, y + height), and are shared with its neighbours."""

    area: str
    x: int
    y: int
    width: int
    height: int
    door: Cell | None
    """In the wall between it and the main floor."""


@lru_cache(maxsize=256)
def floor_plan(name: str, areas: tuple[str, ...], columns: int, rows: int) -> tuple[Room, ...]:
    from tcod.bsp import BSP

    luck, rest = Stream(0, "floor", name), BSP(0, 0, columns - 1, rows - 1)
    leaves: dict[str, BSP] = {}
    inner = luck.shuffled([area for area in areas if area not in (LOGIN, FLOOR)])
    if LOGIN in areas and FLOOR in areas:
        leaves[LOGIN], rest = _split(rest, luck.between(26, 31) if inner else luck.between(30, 45))
    if inner:
        rest, wing = _split(rest, luck.between(46, 52))
        if len(inner) > 2:
            # The room goes above or below the main floor, where the wing cannot hold three.
            upper, lower = _split(rest, 40 if (above := luck.below(2)) else 65, stacked=True)
            leaves[inner.pop()], rest = (upper, lower) if above else (lower, upper)
        while len(inner) > 1:
            share = 100 // len(inner)
            leaves[inner.pop()], wing = _split(wing, luck.between(share - 8, share + 12), stacked=True)
        leaves[inner[0]] = wing
    hall = FLOOR if FLOOR in areas else areas[0]
    leaves[hall] = rest
    return tuple(
        Room(area, node.x, node.y, node.width, node.height, None if area == hall else _door(node, rest, luck))
        for area, node in leaves.items()
    )


def _split(node: "BSP", percent: int, *, stacked: bool = False) -> tuple["BSP", "BSP"]:
    start, size = (node.y, node.height) if stacked else (node.x, node.width)
    node.split_once(horizontal=stacked, position=start + size * percent // 100)
    first, second = list(node.children)
    return first, second


def _door(room: "BSP", hall: "BSP", luck: Stream) -> Cell:
    left, right = max(room.x, hall.x), min(room.x + room.width, hall.x + hall.width)
    top, bottom = max(room.y, hall.y), min(room.y + room.height, hall.y + hall.height)
    if left == right:
        return left, luck.between(top + 1, max(top + 1, bottom - 1))
    # Clear of the room's name, which is written at the left of its top wall.
    return right - 1, top
