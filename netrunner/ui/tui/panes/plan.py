"""A system's floor plan: areas as rooms, gates as doors."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from rich.cells import cell_len, set_cell_size

from netrunner import content
from netrunner.protocol.routes import barring
from netrunner.protocol.view import FLOOR, LOGIN, SystemView, View
from netrunner.text.opponents import everyone, role_of
from netrunner.text.words import ice_label
from netrunner.ui.tui.grid import HEAVY, LIGHT, WALLS, Grid
from netrunner.ui.tui.look import glyph
from netrunner.ui.tui.maps.floor import Room, floor_plan
from netrunner.ui.tui.maps.wires import EAST, NORTH, SOUTH, WEST, Cell
from netrunner.ui.tui.panes.opponents import name_tag
from netrunner.ui.tui.panes.wiring import file_mark, piece_ink
from netrunner.ui.tui.rows import Block, Span, filled, joined
from netrunner.ui.tui.targets import Target, files_by_name, targets_inside

_WALL_STYLES = {"public": LIGHT, "normal": HEAVY, "secure": WALLS}


def plan_pane(view: View, name: str, picked: Target | None, width: int, height: int) -> Block:
    """The floor plan: areas as rooms, gates as doors."""
    system = view.system(name)
    rooms = floor_plan(system.name, system.areas, width, height - 2)
    grid = _wall_grid(rooms, system.security).copy()
    targets, names = targets_inside(system), content.system_tables().kinds[system.kind].rooms
    for room in rooms:
        own = [target for target in targets if target.area == room.area]
        is_here = (view.at, view.area) == (system.name, room.area)
        grid.write(room.x + 1, room.y, room.area[: room.width - 1], "bright" if is_here else "dim", own[0])
        if room.door:
            shut = barring(system, FLOOR if room.area == LOGIN else room.area)
            gate = next((target for target in targets if shut and target.name == shut[0].name), None)
            grid.write(*room.door, glyph("shut" if shut else "open"), "warn" if shut else "frame", gate)
        occupants, things = list(_occupants(view, system, room.area, picked)), list(_things(view, system, own, picked))
        _fill_room(grid, room, names.get(room.area, ""), occupants, things)
    legend = joined(([Span(f"{glyph(name)} {name.replace('-', ' ')}", "dim")] for name in _signs(view, name)), "  ")
    title = (Span(f" {system.name}", "bright"), Span(f" · {system.access}", "dim"))
    return filled([title, *grid.rows(0, 0, width, height - 2), (Span(" "), *legend)], width, height)


def _signs(view: View, system: str) -> list[str]:
    """The glyphs that most need a legend in this system."""
    inside = [each for each in everyone(view) if each.system == system]
    roles = ["last-seen" if each in view.last_seen else role_of(view, each) for each in inside]
    wired = ["tripwire" for wire in view.tripwires if wire.system == system]
    return ["you", *list(dict.fromkeys([*roles, *wired, "shut"]))[:2]]


@lru_cache(maxsize=64)
def _wall_grid(rooms: tuple[Room, ...], security: str) -> Grid:
    grid = Grid()
    for cell, reach in _walls(rooms).items():
        grid.write(*cell, _WALL_STYLES[security][reach], "wire")
    return grid


def _walls(rooms: tuple[Room, ...]) -> dict[Cell, int]:
    walls: dict[Cell, int] = defaultdict(int)
    for room in rooms:
        for x in range(room.x, room.x + room.width):
            for y in (room.y, room.y + room.height):
                walls[x, y] |= EAST
                walls[x + 1, y] |= WEST
        for y in range(room.y, room.y + room.height):
            for x in (room.x, room.x + room.width):
                walls[x, y] |= SOUTH
                walls[x, y + 1] |= NORTH
    return walls


def _occupants(view: View, system: SystemView, area: str, picked: Target | None) -> Iterator[Span]:
    """Deckers, and what they have left lying."""
    if (view.at, view.area) == (system.name, area):
        yield Span(glyph("you"), "you")
    for other in everyone(view):
        if (other.system, other.area) == (system.name, area):
            tag = name_tag(view, other)
            yield tag._replace(ink="cursor") if tag.hit == picked else tag
    for wire in view.tripwires:
        if (wire.system, wire.area) == (system.name, area):
            yield Span(glyph("tripwire"), "good" if wire.mine else "danger")
    for own in view.dropped:
        if (own.system, own.area, own.toward) == (system.name, area, None):
            yield Span(ice_label(own.program), "good")


def _things(view: View, system: SystemView, targets: list[Target], picked: Target | None) -> Iterator[Span]:
    for target in targets:
        if piece := target.piece(system):
            thing = Span(ice_label(piece.name), piece_ink(view, system, piece))
        elif target.kind == "area":
            continue
        elif target.kind == "file":
            thing = file_mark(view, files_by_name(system)[target.name])
        else:
            thing = Span(glyph(target.kind), "accent" if target.kind == "device" else "dim")
        yield Span(thing.text, "cursor" if target == picked else thing.ink, target)


def _fill_room(grid: Grid, room: Room, name: str, occupants: list[Span], things: list[Span]) -> None:
    """In centred lines, people first, and by initials if names do not fit. What is left off is still in the wiring."""
    shortened = [occupants + _initials(things, letters) for letters in (room.width - 1, 3, 2)]
    for shown in (occupants + things, *shortened, _initials(occupants + things, 2)):
        lines = _packed(shown, room.width - 1)
        if len(lines) < room.height and all(cell_len(thing.text) < room.width for thing in shown):
            break
    lines = lines[: room.height - 1]
    if sum(map(bool, lines)) + 1 < room.height and 0 < len(name) < room.width:
        lines = [[Span(name, "city")], *filter(None, lines)]
    for y, line in enumerate(lines, start=room.y + 1 + (room.height - 1 - len(lines)) // 2):
        x = room.x + 1 + (room.width - sum(cell_len(thing.text) + 1 for thing in line)) // 2
        for thing in line:
            grid.write(x, y, *thing)
            x += cell_len(thing.text) + 1


def _initials(things: list[Span], letters: int) -> list[Span]:
    return [thing._replace(text=set_cell_size(thing.text, letters).rstrip()) for thing in things]


def _packed(things: list[Span], width: int) -> list[list[Span]]:
    lines: list[list[Span]] = [[]]
    for thing in things:
        if lines[-1] and sum(cell_len(each.text) + 1 for each in lines[-1]) + cell_len(thing.text) > width:
            lines.append([])
        lines[-1].append(thing)
    return lines
