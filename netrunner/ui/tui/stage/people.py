"""Deckers on the stage: their tokens, and on the board their next moves."""

from collections.abc import Iterator
from operator import sub

from netrunner.protocol.opponents import OpponentView
from netrunner.protocol.view import FLOOR, Moment, SystemView, View
from netrunner.text.opponents import everyone, role_of
from netrunner.text.words import ice_label, seconds, who_label
from netrunner.ui.tui.appearance import glyph
from netrunner.ui.tui.rows import Row, Span, width_of
from netrunner.ui.tui.stage.grid import Grid, Rect
from netrunner.ui.tui.stage.rooms import LINES
from netrunner.ui.tui.stage.wires import DOTTED, Site, draw_wires, route_all
from netrunner.ui.tui.targets import Target, target_of

YOU = "you, the player"
"""The player's token among others, under a name that no piece or decker can have."""
_MOST_ARROWS = 2


def colours_of(view: View, other: OpponentView) -> tuple[str, str]:
    """The inks of his sign and of his name."""
    if other in view.last_seen or other.asleep:
        return "chip-dim", "dim"
    if other in view.drones or other.truce:
        return "friend", "good"
    if other.side == "staff" or other.grudge:
        return ("alarm", "danger") if other.sees_you else ("keeper", "warn")
    return "rival", "ice"


def sign_of(view: View, other: OpponentView) -> Span:
    name = "last-seen" if other in view.last_seen else role_of(view, other)
    return Span(glyph(name), colours_of(view, other)[0], target_of(view, other))


def token_of(view: View, other: OpponentView) -> Row:
    sign = sign_of(view, other)
    return sign._replace(text=f" {sign.text} "), Span(f" {who_label(other.name)}", colours_of(view, other)[1], sign.hit)


def draw_people(grid: Grid, view: View, system: SystemView, rooms: dict[str, Rect]) -> dict[str, Rect]:
    """Everybody in the system, and what they have left lying. Returns where each decker stands."""
    stands: dict[str, Rect] = {}
    if view.at == system.name:
        stands[YOU] = put_token(grid, rooms[view.area], (Span(f" {glyph('you')} ", "you"), Span(" you", "bright")))
    for other in (each for each in everyone(view) if each.system == system.name):
        stands[other.name] = put_token(grid, rooms[target_of(view, other).area], token_of(view, other))
    for area, token in _left_lying(view, system):
        put_token(grid, rooms.get(area, rooms[FLOOR]), token)
    return stands


def put_token(grid: Grid, room: Rect, token: Row) -> Rect:
    """Whole if there is a gap for it; failing that, as its sign alone."""
    sign = (token[0]._replace(text=token[0].text.strip()),)
    if spot := _put_in_a_gap(grid, room, token, sign):
        return spot
    grid.write_row(room.right - 1, room.y, sign)
    return Rect(room.right - 1, room.y, 1)


def _put_in_a_gap(grid: Grid, room: Rect, *wordings: Row) -> Rect | None:
    """The first wording that fits, as near as it can be to the right of the room's top row."""
    for shown in wordings:
        width = width_of(shown)
        for y in range(room.y, room.bottom):
            for x in range(room.right - width - 1, room.x - 1, -1):
                if grid.is_blank(left := max(room.x, x - 1), y, x - left + width + 1):
                    grid.write_row(x, y, shown)
                    return Rect(x, y, width)
    return None


def _put_arrival(grid: Grid, view: View, room: Rect, moment: Moment) -> Rect | None:
    """A keeper who is on the board already gets no second sign, so his label is left out if it has no room."""
    who, when = who_label(moment.who), f"in {seconds(moment.at_ms - view.clock_ms)}"
    text = f"{who} here {when}" if moment.danger else f"{who} to {moment.name} {when}"
    ink = "danger" if moment.danger else "warn"
    if moment.kind == "arrive":
        return put_token(grid, room, (Span(glyph("keeper"), "chip-warn"), Span(f" {text}", ink)))
    return _put_in_a_gap(grid, room, (Span(text, ink),), (Span(f"{who} {when}", ink),))


def draw_intents(grid: Grid, view: View, system: SystemView, rooms: dict[str, Rect], site: Site) -> None:
    """An arrow from each opponent to where he is going, or to what he is working on. `site` has everybody's token."""
    rects, arrows = dict(site.rects), list[tuple[str, str]]()
    for moment in (each for each in view.timeline if each.system == system.name and each.who):
        if (room := _room_ahead(moment, rooms)) and (spot := _put_arrival(grid, view, room, moment)):
            rects[end := f"{moment.who} ahead"] = spot
        else:
            end = {"repair": moment.name, "attack": YOU}.get(moment.kind, "")
        if moment.who in rects and end in rects:
            arrows.append((moment.who, end))
    site = site._replace(rects=rects, solid=[*site.solid, *rects.values()])
    paths = route_all(site, list(dict.fromkeys(arrows))[:_MOST_ARROWS], most_crossings=_MOST_ARROWS, orders=1)
    # Between neighbours on a crowded board an arrow would have to go a long way round, and would only confuse.
    direct = [
        (ends, path) for ends, path in paths.items() if len(path) <= 3 * sum(map(abs, map(sub, path[0], path[-1])))
    ]
    draw_wires(grid, direct, DOTTED, "warn")


def _room_ahead(moment: Moment, rooms: dict[str, Rect]) -> Rect | None:
    return rooms.get(moment.name) if moment.kind in ("patrol", "arrive") else None


def _left_lying(view: View, system: SystemView) -> Iterator[tuple[str, Row]]:
    for wire in view.tripwires:
        if wire.system == system.name:
            ink = "good" if wire.mine else "danger"
            yield wire.area, (Span(glyph("tripwire"), ink), Span(" your tripwire" if wire.mine else " tripwire", ink))
    for own in view.dropped:
        if own.system == system.name and system.piece(own.program) is None:
            yield (
                LINES if own.toward else own.area,
                (Span(glyph("wall"), "good"), Span(f" your {ice_label(own.program)}", "good")),
            )


def spots_of(view: View, stands: dict[str, Rect]) -> dict[Target, Rect]:
    return {target_of(view, other): stands[other.name] for other in everyone(view) if other.name in stands}
