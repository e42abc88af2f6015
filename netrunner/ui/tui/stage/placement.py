"""Places chips and loot in their rooms. Each is placed once, from what is known then, and stays until a resize."""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterator, Sequence
from math import inf
from typing import Literal, NamedTuple

from netrunner.protocol.view import FLOOR
from netrunner.ui.tui.stage.grid import Rect
from netrunner.ui.tui.stage.rooms import floor_plan

_SPOTS_TRIED, _SPOTS_IN_ALL = 150, 20_000
"""For one tile, and for all together: a scenario's crowd gets less care."""
_GROWTH = 1.15
_SURELY_FULL = 1.1
"""A room whose tiles need this many times its rows is not worth trying to pack."""
_SNUG_HEIGHT = 11
_SHELF_WIDTH = 42
_INTO_ROOM = 6
"""How far a gate reaches past its wall, into the room that it bars."""


class Tile(NamedTuple):
    """Something that takes up room on the board."""

    key: Hashable
    kind: Literal["gate", "loot", "chip", "badge"]
    room: str
    """For a gate, the room that it keeps apart from the floor."""
    width: int
    height: int = 1
    partners: tuple[Hashable, ...] = ()
    """The tiles at the other ends of its wires."""


class Placement:
    def __init__(self, areas: tuple[str, ...], width: int, height: int) -> None:
        self._areas, self.width, self.height = areas, width, height
        self.rooms = floor_plan(areas, width, height)
        self.rects: dict[Hashable, Rect] = {}

    def update(self, tiles: Sequence[Tile]) -> None:
        """Places what is new. A room with no place left is packed again tightly, then all are, then the board grows."""
        sizes, tight = {tile.key: (tile.width, tile.height) for tile in tiles}, set[str]()
        self.rects = {key: rect for key, rect in self.rects.items() if sizes.get(key) == rect[2:]}
        needs = defaultdict[str, float](float)
        for tile in (each for each in tiles if each.kind != "gate"):
            needs[tile.room] += tile.height / max(1, self.rooms[tile.room].width // (tile.width + 1))
        while any(rows > self.rooms[name].height * _SURELY_FULL for name, rows in needs.items()):
            self.grow()
        while (full := _Placer(self.rooms, self.rects, tiles, tight).first_full_room()) is not None:
            if full not in tight:
                tight.add(full)
                self.rects = {key: rect for key, rect in self.rects.items() if not rect.overlaps(self.rooms[full])}
                continue
            if tight == set(self.rooms):
                self.grow()
            self.rects, tight = {}, set(self.rooms)

    def grow(self) -> None:
        """Makes the board taller, and empty."""
        self.height = max(self.height + 1, int(self.height * _GROWTH))
        self.rooms, self.rects = floor_plan(self._areas, self.width, self.height), {}


class _Placer:
    """Rows are bit masks of their columns, so that a spot is tested in a few operations."""

    def __init__(
        self, rooms: dict[str, Rect], rects: dict[Hashable, Rect], tiles: Sequence[Tile], tight: set[str]
    ) -> None:
        self._rooms, self._rects, self._tight = rooms, rects, tight
        self._scale = max(1, rooms[FLOOR].height // _SNUG_HEIGHT)
        """A larger board draws the same picture larger: distances count for less, and gaps are wider."""
        self._tiles = {tile.key: tile for tile in tiles}
        self._taken, self._wired = defaultdict[int, int](int), defaultdict[int, int](int)
        self._open_rows: dict[object, deque[int]] = {}
        for name, room in rooms.items():
            self._taken[room.y] |= _bits(room.x, len(name) + 2 if name in tight else room.width)
        for key in rects:
            self._occupy(key)

    def first_full_room(self) -> str | None:
        """Places every tile that has no place yet, and stops at one that finds none."""
        for tile in self._in_order():
            spots = self._free_spots(tile)
            if not spots:
                return tile.room
            self._rects[tile.key] = self._cheapest(tile, spots)
            self._occupy(tile.key)
        return None

    def _in_order(self) -> Iterator[Tile]:
        """Gates and loot have their own places. Then each chain goes in from its placed end, and the unwired last."""
        waiting = [tile for key, tile in self._tiles.items() if key not in self._rects]

        def rank(tile: Tile) -> tuple[int, ...]:
            is_joined = any(partner in self._rects for partner in tile.partners)
            return -tile.width if tile.room in self._tight else 0, not is_joined, -len(tile.partners)

        for kind in ("gate", "loot", "chip", "badge"):
            alike = sorted((tile for tile in waiting if tile.kind == kind), key=rank)
            while any(tile.partners for tile in alike):
                alike.remove(tile := min(alike, key=rank))
                yield tile
            yield from alike

    def _occupy(self, key: Hashable) -> None:
        rect = self._rects[key]
        for y in range(rect.y, rect.bottom):
            self._taken[y] |= _bits(rect.x, rect.width)
        for partner in self._tiles[key].partners:
            for y, bits in _likely_wire(rect, self._rects[partner]) if partner in self._rects else ():
                self._wired[y] |= bits

    def _free_spots(self, tile: Tile) -> list[Rect]:
        """In the rows nearest to where it belongs. A row found full is not looked at again for a tile like it."""
        room = self._rooms[tile.room]
        if (like := (tile.room, tile.kind, tile.width, tile.height)) not in self._open_rows:
            home_y, step = self._home(tile)[1], 1 if tile.room in self._tight else (self._scale + 1) // 2
            may_share_title = tile.kind == "badge" and tile.room in self._tight
            rows = range(room.y + (not may_share_title), room.bottom - tile.height + 1, step)
            self._open_rows[like] = deque(sorted(rows, key=lambda y: abs(y - home_y)))
        open_rows, still_open, spots = self._open_rows[like], list[int](), list[Rect]()
        while open_rows and len(spots) < min(_SPOTS_TRIED, 1 + _SPOTS_IN_ALL // len(self._tiles)):
            if found := self._spots_in_row(tile, y := open_rows.popleft()):
                still_open.append(y)
                spots += found
        open_rows.extendleft(reversed(still_open))
        return spots

    def _spots_in_row(self, tile: Tile, y: int) -> list[Rect]:
        taken = self._taken[y] | self._taken[y + tile.height - 1] | self._taken[y + tile.height // 2]
        columns = self._columns(tile, self._rooms[tile.room], taken)
        return [Rect(x, y, tile.width, tile.height) for x in columns if not taken & _bits(x - 1, tile.width + 2)]

    def _columns(self, tile: Tile, room: Rect, taken: int) -> list[int]:
        """A few columns that line tiles up, and those next to what is already in the row."""
        if tile.kind == "gate":
            wall = self._wall(room)
            return [x for x in (self._home(tile)[0], wall - 1, wall - tile.width + 2) if x >= 0]
        margin = 0 if tile.room in self._tight else min(2, room.width // 24)
        first, last = room.x + margin, room.right - tile.width - margin
        count = 2 + 2 * (room.width // 36)
        lined_up = [room.x + margin + step * (room.width - 2 * margin - 14) // count for step in range(count + 1)]
        edges = taken ^ (taken << 1)
        packed = [
            x + shift for x in range(room.x, room.right) if edges >> (x + 1) & 1 for shift in (1, -tile.width - 1)
        ]
        spots = {*lined_up, *packed, first, last, self._home(tile)[0]}
        # A tile that is wider than its room hangs over the floor.
        overhanging = room.x if room.x <= self._rooms[FLOOR].x else room.right - tile.width
        return sorted(x for x in spots if first <= x <= last) or [overhanging]

    def _wall(self, room: Rect) -> int:
        return room.right if room.x < self._rooms[FLOOR].x else room.x - 1

    def _home(self, tile: Tile) -> tuple[int, int]:
        """Where a tile would be if it were alone."""
        room = self._rooms[tile.room]
        if tile.kind == "gate":
            wall = self._wall(room)
            return wall - _INTO_ROOM if wall > room.x else wall + _INTO_ROOM + 1 - tile.width, room.y + room.height // 2
        if tile.kind == "loot":
            shelf_x = max(room.x + _INTO_ROOM + 1, room.right - _SHELF_WIDTH)
            return min(shelf_x, room.right - tile.width), room.y + 1 + room.height // 8
        if tile.kind == "badge":
            return room.x + 1, room.bottom - 1
        return room.centre[0] - tile.width // 2, room.y + room.height // 2

    def _cheapest(self, tile: Tile, spots: list[Rect]) -> Rect:
        """Most spots are ruled out before all of their costs have been worked out."""
        best, least, home = spots[0], inf, self._home(tile)
        for spot in spots:
            total = 0.0
            for cost in self._costs(tile, spot, home):
                if (total := total + cost) >= least:
                    break
            else:
                best, least = spot, total
        return best

    def _costs(self, tile: Tile, spot: Rect, home: tuple[int, int]) -> Iterator[float]:
        """The quickest to work out come first."""
        room, across, down = self._rooms[tile.room], abs(spot.x - home[0]), abs(spot.y - home[1])
        if tile.room in self._tight and tile.kind != "gate":
            # Against the far wall, which leaves the most room and keeps clear of the gates.
            yield (room.right - spot.right if self._wall(room) < room.x else spot.x - room.x) + spot.y / 100
        elif tile.kind in ("loot", "badge"):
            yield across * (1 if tile.kind == "loot" else 0.05) + 3 * down
            yield 20 * self._is_on_wires(spot)
        else:
            yield (2.0 if tile.kind == "gate" else 0.12 / self._scale) * (across + down)
            yield 14 * self._is_on_wires(spot)
            yield self._crowding(spot, room)
            yield from (self._wire_cost(spot, room, partner) for partner in tile.partners[:4])

    def _is_on_wires(self, spot: Rect) -> bool:
        return bool((self._wired[spot.y] | self._wired[spot.bottom - 1]) & _bits(spot.x, spot.width))

    def _crowding(self, spot: Rect, room: Rect) -> float:
        """A larger room keeps its chips further apart, which leaves space for wires and captions."""
        rows, columns = max(1, min(2 * self._scale, room.height // 4)), max(2, min(6 * self._scale, room.width // 4))
        (x, y, width, _), bottom, taken = spot, spot.bottom, self._taken
        level, beside = taken[y] | taken[bottom - 1], _bits(x - self._scale, width + 2 * self._scale)
        cost = sum(7.0 for gap in (columns, columns // 2 + 1) if level & _bits(x - gap, width + 2 * gap))
        for gap in range(rows):
            above = taken[y - 1 - gap] if y - 1 - gap > room.y else 0
            below = taken[bottom + gap] if bottom + gap < room.bottom else 0
            cost += 16 / (1 + gap) if (above | below) & beside else 0
        return cost + 5 * (spot.bottom == room.bottom) + 3 * (spot.y == room.y + 1)

    def _wire_cost(self, spot: Rect, room: Rect, partner: Hashable) -> float:
        other = self._rects.get(partner)
        if other is None:
            far = self._rooms[self._tiles[partner].room]
            return 0 if far == room else 0.1 * (abs(far.centre[0] - spot.centre[0]) + 2 * abs(far.centre[1] - spot.y))
        across, down = spot.gaps_to(other)
        is_cramped = (down < 0 and across < 3) or (across < 0 and down < 1)
        is_straight = spot.y == other.y or across < -3
        path = list(_likely_wire(spot, other))
        crosses = any(self._wired[y] & bits for y, bits in path)
        is_blocked = any(self._taken[y] & bits for y, bits in path if y != room.y)
        length = max(0, across) + 2 * max(0, down)
        return 0.3 * length / self._scale + 25 * is_cramped + 4 * (not is_straight) + 8 * crosses + 10 * is_blocked


def _bits(x: int, width: int) -> int:
    """Shifted by one, so that the column before the first can be asked about."""
    return ((1 << width) - 1) << max(0, x + 1)


def _likely_wire(one: Rect, other: Rect) -> Iterator[tuple[int, int]]:
    """The rows and columns of the simplest path between two tiles: along the first's row, then up or down."""
    across, _ = one.gaps_to(other)
    x = (max(one.x, other.x) + min(one.right, other.right)) // 2 if across < 0 else other.centre[0]
    if across >= 0:
        near = (other.x if other.x > one.x else other.right - 1) if one.y == other.y else x
        start, stop = (one.right, near) if other.x > one.x else (near + 1, one.x)
        yield one.y, _bits(start, max(0, stop - start))
    for y in range(min(one.bottom, other.bottom), max(one.y, other.y)):
        yield y, _bits(x, 1)
