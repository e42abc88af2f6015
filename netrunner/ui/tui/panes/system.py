"""The inside of a system, as a wiring diagram of its ice and files, and as a floor plan."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from rich.cells import cell_len, set_cell_size

from netrunner import content
from netrunner.protocol.routes import barring
from netrunner.protocol.view import FLOOR, LOGIN, STOPPED, VAULT, FileView, IceView, SystemView, View, WireView
from netrunner.text import opponents, systems
from netrunner.text.jobs import goal_timing
from netrunner.text.opponents import everyone, role_of
from netrunner.text.themes import danger_of
from netrunner.text.vocabulary import reword
from netrunner.text.words import duration, ice_label, key_label, listed, system_kind_label
from netrunner.ui.tui.appearance import appearance, glyph, key_for
from netrunner.ui.tui.boxes import boxed, filled, indented, more_marks, window
from netrunner.ui.tui.cursor import Target, deckers_in, devices_by_name, files_by_name, targets_inside
from netrunner.ui.tui.maps.floor import Room, floor_plan
from netrunner.ui.tui.maps.grid import HEAVY, LIGHT, WALLS, Grid
from netrunner.ui.tui.maps.wires import EAST, NORTH, SOUTH, WEST, Cell
from netrunner.ui.tui.panes.opponents import in_brief, name_tag, sign
from netrunner.ui.tui.rows import Block, Row, Span, inked, joined, text_row, width_of, wrapped

GUTTER = 9
_ROOM_FOR_GUTTER, _NAME_AND_A_FACT = 42, 3
_DANGER_INKS = ("dim", "warn", "danger")
_WALL_STYLES = {"public": LIGHT, "normal": HEAVY, "secure": WALLS}


def wiring_pane(view: View, name: str, picked: Target | None, width: int, height: int) -> Block:
    system, inner = view.system(name), width - 2
    has_room = picked is None or height > 14
    card = _system_notes(view, system, inner - 1) if has_room else []
    has_gutter = inner >= _ROOM_FOR_GUTTER
    lines = [
        (target, line)
        for target in targets_inside(system, deckers_in(view, name))
        if picked or not (target.kind == "area" or (target.kind == "log" and not _is_dirty(system)))
        for line in _lines_of(view, system, target, inner - (GUTTER if has_gutter else 1), is_picked=target == picked)
    ]
    own = [index for index, (target, _) in enumerate(lines) if target == picked]
    shown = window(len(card) + len(lines), len(card) + own[len(own) // 2] if own else 0, height - 2)
    rows, area = card[shown.start : shown.stop], None
    for index in range(max(0, shown.start - len(card)), shown.stop - len(card)):
        target, line = lines[index]
        margin = _gutter(view, system, target.area if target.area != area else "") if has_gutter else ()
        pointer = Span("▸", "accent") if own and index == own[0] else Span(" ")
        rows.append(inked((*margin, pointer, *line), hit=target))
        area = target.area
    if has_room:
        summary = wrapped(reword(content.system_tables().kinds[system.kind].summary), inner - 1, "hint")
        if len(rows) + len(summary) <= height - 2:
            rows += [()] * (height - 2 - len(rows) - len(summary)) + indented(summary)
    more = more_marks(shown, len(card) + len(lines))
    corner = text_row(f"{key_for('next-pane')}: more" if more and not picked else more, "warn")
    foot = _foot(system, width - 5)
    return boxed(rows, width, height, system.label, focused=picked is not None, corner=corner, foot=foot)


def danger_mark(grade: int) -> Row:
    return (Span(f"{glyph('peril') * grade} {appearance().module.danger[grade - 1]}", _DANGER_INKS[grade - 1]),)


def _foot(system: SystemView, width: int) -> Row:
    """The grade of its danger, and as many facts as fit."""
    parts = [danger_mark(grade)] if (grade := danger_of(system)) else []
    parts += [(Span(fact, "dim"),) for fact in systems.system_facts(system)]
    while len(parts) > 1 and width_of(joined(parts)) > width:
        parts.pop()
    return joined(parts)


def piece_ink(view: View, system: SystemView, piece: IceView) -> str:
    if piece.state in STOPPED:
        return "struck"
    if _launch_in_ms(view, system, piece) is not None:
        return "alarm"
    if content.programs()[piece.program].harms:
        return "danger"
    return "dim" if piece.passed or piece.state != "running" else "ice"


def _system_notes(view: View, system: SystemView, width: int) -> Block:
    """What is worth knowing about a system before going there."""
    facts = system_kind_label(system.kind), system.city, *systems.build_facts(system), *systems.machine_facts(system)
    shut = systems.calling_text(system)
    kept = [key for key in view.keys if key.kept_at == system.name and not key.held]
    held = [key_label(key) for key in view.keys if key.system == system.name and key.held and key.kind != "notes"]
    holding = f"You hold: {', '.join(dict.fromkeys(held))}" if held else ""
    own = [systems.dropped_text(piece) for piece in view.dropped if piece.system == system.name]
    own += [opponents.tripwire_text(wire) for wire in view.tripwires if wire.system == system.name and wire.mine]
    traps = [opponents.tripwire_text(wire) for wire in view.tripwires if wire.system == system.name and not wire.mine]
    notes = [
        (", ".join(facts), "dim"),
        (shut[:1].upper() + shut[1:], "danger"),
        *((f"{glyph('key')} {key.system} {key_label(key)}", "warn") for key in kept),
        (listed(opponents.rewired_text(view, system.owner), *traps, between="; "), "danger"),
        (listed(holding, *systems.advantages(system), *own, between="; "), "good"),
        (systems.trust_text(system).capitalize(), "warn"),
    ]
    if not system.scouted and system.access != "admin":
        notes.append(("Not scouted: may hold more." if system.ice else "Not scouted: there may be ice.", "dim"))
    return indented(row for text, ink in notes if text for row in wrapped(text, width, ink))


def _gutter(view: View, system: SystemView, area: str) -> Row:
    if (view.at, view.area) == (system.name, area):
        return Span(glyph("you"), "you"), Span(f"{area:<{GUTTER - 2}}", "bright")
    marks = (sign(view, each) for each in view.opponents if area and (each.system, each.area) == (system.name, area))
    return next(marks, Span(" ")), Span(f"{area:<{GUTTER - 2}}", "dim")


def _is_dirty(system: SystemView) -> bool:
    return system.log is not None and (system.log.evidence > 0 or system.log.unsure)


def _lines_of(view: View, system: SystemView, target: Target, width: int, *, is_picked: bool) -> Block:
    piece = target.piece(system)
    title, *tags = _piece_head(view, system, piece) if piece else _thing_head(view, system, target)
    head: Row = (Span(title.text, "cursor") if is_picked else title, *tags)
    while target.kind == "decker" and len(head) > _NAME_AND_A_FACT and width_of(head) > width:
        head = head[:-2]
    if piece is None or piece.state in STOPPED or not piece.wires:
        return [head]
    wires = [_wire(system, piece, wire) for wire in piece.wires]
    indent = width_of(head) + 1
    if indent + 1 + max(map(width_of, wires)) > width:
        return [head, *((Span(" └" if wire is wires[-1] else " ├", "wire"), *wire) for wire in wires)]
    first = (*head, Span(" ┬" if len(wires) > 1 else " ─", "wire"), *wires[0])
    return [first, *((Span(" " * indent + ("└" if wire is wires[-1] else "├"), "wire"), *wire) for wire in wires[1:])]


def _piece_head(view: View, system: SystemView, piece: IceView) -> Row:
    head = [Span(systems.piece_title(piece), piece_ink(view, system, piece))]
    if piece.guards and piece.guards != FLOOR:
        head.append(Span(f" on {piece.guards}", "dim"))
    if (lock := systems.lock_text(piece)) and piece.state == "running" and not piece.passed:
        head.append(Span(f" {lock}", "warn"))
    if runner := opponents.runner_text(piece):
        head.append(Span(f" {runner}", "warn"))
    if piece.integral:
        head.append(Span(" integral", "warn"))
    # A wall on a door is down for a moment only, so from afar that is old news.
    is_stale = piece.state == "lapsed" and piece.guards in system.areas and system.name not in view.line
    if (state := systems.piece_state(piece)) and not is_stale:
        head.append(Span(f" {state}", "dim" if state == "dormant" else "good"))
    if (in_ms := _launch_in_ms(view, system, piece)) is not None:
        head.append(Span(f" in {duration(in_ms)}", "danger"))
    elif not (piece.mapped or piece.run_by or piece.passed or piece.state in STOPPED):
        head.append(Span(" wires?", "dim"))
    return tuple(head)


def _thing_head(view: View, system: SystemView, target: Target) -> Row:
    if other := target.decker(view):
        return name_tag(view, other), Span(" " if other.area else " somewhere, ", "dim"), *in_brief(view, other)
    if target.kind == "log" and system.log:
        ink = "warn" if _is_dirty(system) else "dim"
        return Span(f"{glyph('log')} log"), Span(f" {systems.log_text(system.log)}", ink)
    if target.kind == "device":
        device = devices_by_name(system)[target.name]
        goal = next((goal for goal in view.job.goals if (goal.system, goal.thing) == (system.name, device.name)), None)
        state = systems.protection(device) or (goal_timing(goal, view.clock_ms) if goal else "")
        is_spent = device.used or (goal is not None and goal.done)
        ink = "dim" if is_spent else "prize" if goal else "accent"
        return Span(f"{glyph('device')} {device.label}", ink), Span(f" {state}", "warn")
    if target.kind == "file":
        return _file_head(view, files_by_name(system)[target.name])
    if system.name == view.job.system and target.area == VAULT and view.job.prize and not view.job.goals[0].done:
        is_looking = (view.at, view.area) == (system.name, VAULT)
        return (Span(f"{glyph('prize')} the prize, {'unlisted: search' if is_looking else 'unseen'}", "prize"),)
    return (Span("nothing known", "dim"),)


def file_mark(view: View, file: FileView) -> Span:
    if file.prize or any(goal.thing == file.name for goal in view.job.goals):
        return Span(glyph("prize"), "prize")
    if file.kind == "paper":
        return Span(glyph("file"))
    return Span(glyph("record" if file.kind == "record" else "loot"), "good")


def _file_head(view: View, file: FileView) -> Row:
    mark = file_mark(view, file)
    title = Span(f"{mark.text} {file.label}", mark.ink)
    if file.prize and view.job.goals[0].done:
        return title, Span(" altered" if file.state == "altered" else " yours", "dim")
    unread = [glyph("unread")] if systems.is_unread(file) else []
    facts = ", ".join(systems.file_facts(file)) or ("read" if file.kind == "paper" and not unread else "")
    warnings = Span("".join(f" {each}" for each in (*unread, *systems.file_obstacles(file))), "warn")
    return title, warnings, Span(f" {facts}", "dim")


def _wire(system: SystemView, piece: IceView, wire: WireView) -> Row:
    label = Span(systems.wire_label(wire), "warn")
    if wire.launch == piece.name:
        return Span("←", "wire"), label
    target = system.piece(wire.launch)
    ink = "danger" if wire.order else "struck" if target and target.state in STOPPED else "ice"
    return label, Span("→ ", "wire"), Span(systems.wire_target(wire), ink)


def _launch_in_ms(view: View, system: SystemView, piece: IceView) -> int | None:
    for moment in view.timeline:
        if moment.kind in ("launch", "surge") and (moment.system, moment.name) == (system.name, piece.name):
            return moment.at_ms - view.clock_ms
    return None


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
