"""The rooms of the board: their panels and titles, and notes on what is known of them."""

from collections.abc import Iterator, Sequence
from itertools import islice

from rich.cells import cell_len

from netrunner import content
from netrunner.protocol.routes import neighbours
from netrunner.protocol.view import FLOOR, LOGIN, VAULT, DeviceView, FileView, SystemView, View
from netrunner.text.draws import brief_draw_text, is_drawn, is_on_offer, mods_on_offer
from netrunner.text.words import counted
from netrunner.ui.tui.appearance import appearance, glyph
from netrunner.ui.tui.panes.mods import mod_rows
from netrunner.ui.tui.rows import Span, flowed, width_of
from netrunner.ui.tui.stage.boxes import draw_labels, draw_sign
from netrunner.ui.tui.stage.captions import put_block
from netrunner.ui.tui.stage.grid import Grid, Rect
from netrunner.ui.tui.stage.rooms import LINES, ROOMY
from netrunner.ui.tui.targets import Target

_MOST_LINES, _NARROWEST_TEXT = 24, 18


def draw_rooms(
    grid: Grid, view: View, system: SystemView, rooms: dict[str, Rect], targets: Sequence[Target]
) -> dict[Target, Rect]:
    """Returns the titles that the cursor can rest on: those of empty rooms, and the way out."""
    spots: dict[Target, Rect] = {}
    if not appearance().palette.has_tints:
        for y in range(grid.area.height):
            grid.write(0, y, "░" * grid.area.width, "frame")
    for name, room in rooms.items():
        is_here = (view.at, view.area) == (system.name, name)
        first = next((each for each in targets if each.area == name), Target("system", system.name))
        grid.fill(room, "here" if is_here else "room", first)
        if room.y and grid.area.height < ROOMY:
            grid.fill(room._replace(height=1), "here" if is_here else "lintel", first)
        grid.write(room.x, room.y, f" {name.upper()} ", "key" if is_here else "heading", first)
        if first.kind in ("area", "system"):
            spots[first] = Rect(room.x, room.y, len(name) + 2)
    return spots


def name_rooms(grid: Grid, view: View, system: SystemView, rooms: dict[str, Rect]) -> None:
    """Adds what its owners call each room, if there is space, and then keeps captions off the titles' rows."""
    names, has_gaps = content.system_tables().kinds[system.kind].rooms, grid.area.height >= ROOMY
    if rooms[LINES].height == 1:
        names = {**names, LINES: counted(len(list(neighbours(view, system.name))), "link")}
    for area, room in rooms.items():
        x, name = room.x + len(area) + 2, names.get(area, "")
        if name and x + cell_len(name) < room.right and grid.is_blank(x, room.y, cell_len(name) + 1):
            grid.write(x, room.y, name, "dim" if area == LINES else "frame")
        gap = int(has_gaps and room.y > 0)
        grid.seal(Rect(room.x, room.y - gap, room.width, 1 + gap))


def put_notes(grid: Grid, view: View, system: SystemView, rooms: dict[str, Rect]) -> None:
    for name, notes in _notes(view, system):
        room = rooms.get(name, rooms[FLOOR])
        rows = flowed(notes, room.width - 2)
        for y in range(room.y + 1, room.bottom):
            if rows and width_of(rows[0]) < room.width and grid.is_blank(room.x, y, width_of(rows[0]) + 2):
                grid.write_row(room.x + 1, y, rows.pop(0))


def explain_mods(grid: Grid, system: SystemView, rooms: dict[str, Rect]) -> None:
    """What each mod on offer does, wherever the floor or the login has room."""
    for name in reversed(mods_on_offer(system)):
        places = (rooms[area] for area in (FLOOR, LOGIN) if area in rooms)
        tries = ((room, width) for room in places for width in (room.width - 2, room.width // 2))
        for room, width in tries:
            if width >= _NARROWEST_TEXT and put_block(grid, room, mod_rows([name], width)):
                break


def _line_out(view: View, name: str) -> Span:
    system, hit = view.system(name), Target("system", name)
    if name in view.line or not is_on_offer(system):
        return Span(name, "accent" if name in view.line else "dim", hit)
    sign = draw_labels(system)[-1]
    return Span(f"{sign.text} {name}", sign.ink, hit)


def _notes(view: View, system: SystemView) -> Iterator[tuple[str, list[Span]]]:
    """What is known of a room that is no thing in it."""
    linked = islice(neighbours(view, system.name), _MOST_LINES)
    yield LINES, [_line_out(view, name) for name, _ in linked]
    if not (system.scouted or system.access == "admin"):
        yield FLOOR, [Span("Not scouted", "dim"), Span(f"there may be {'more ' if system.ice else ''}ice", "dim")]
    things: list[FileView | DeviceView] = [*system.files, *system.devices]
    is_unseen = not any(is_drawn(system, each.name) for each in things)
    if system.draw and system.reward and is_on_offer(system) and is_unseen:
        text = f"{draw_sign(system.draw)} {brief_draw_text(system)}"
        yield system.reward.area, [Span(text, f"draw-{system.draw}"), Span("the draw", "dim")]
    job = view.job
    is_sought = system.name == job.system and job.prize and not (job.goals and job.goals[0].done)
    if is_sought and VAULT in system.areas and not any(file.prize for file in system.files):
        is_looking = (view.at, view.area) == (system.name, VAULT)
        yield VAULT, [Span(f"{glyph('prize')} {'unlisted: search' if is_looking else 'the prize, unseen'}", "goal")]
