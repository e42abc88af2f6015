"""Draws the steps of a plan on the board or the map, each beside what it aims at."""

from collections.abc import Iterator, Mapping, Sequence

from netrunner.protocol.view import View
from netrunner.ui.tui.plans import Pin
from netrunner.ui.tui.rows import Row, Span, width_of
from netrunner.ui.tui.stage.grid import Grid, Point, Rect
from netrunner.ui.tui.stage.picture import Picture
from netrunner.ui.tui.stage.rooms import LINES
from netrunner.ui.tui.targets import Target


def pin_on_map(picture: Picture, pins: Sequence[Pin]) -> None:
    _draw(picture, [(pin, picture.spots.get(Target("system", pin.target.system))) for pin in pins])


def pin_on_board(picture: Picture, view: View, system: str, rooms: Mapping[str, Rect], pins: Sequence[Pin]) -> None:
    """The first step that leaves the system is pinned on its lines out. Those beyond it are on the map."""

    def title(area: str) -> Rect | None:
        """With what its owners call the room."""
        if (room := rooms.get(area)) is None:
            return None
        text = "".join(picture.grid.letter_at(x, room.y) for x in range(room.x, room.right))
        return Rect(room.x, room.y, len(text.partition("  ")[0]))

    places, is_inside = list[tuple[Pin, Rect | None]](), view.at == system
    for pin in pins:
        target = pin.target
        if target.system == system and not pin.is_aimed and target.area == view.area and picture.you:
            places.append((pin, Rect(picture.you[0] - 2, picture.you[1], 6)))
        elif target.system == system:
            places.append((pin, (target.kind != "area" and picture.spots.get(target)) or title(target.area or LINES)))
        elif is_inside and target.kind == "system":
            places.append((pin, title(LINES)))
        is_inside = target.system == system
    _draw(picture, places)


def _draw(picture: Picture, places: Sequence[tuple[Pin, Rect | None]]) -> None:
    """Pins on one thing stand together. With no gap for their words they are signs, and cover what they must."""
    groups: dict[Rect, list[Pin]] = {}
    for pin, rect in places:
        if rect:
            groups.setdefault(rect, []).append(pin)
    grid, taken = picture.grid, list[Rect](picture.spots.values())
    for rect, pins in groups.items():
        worded = tuple(Span(f" {pin.sign} {pin.label} ", pin.ink) for pin in pins)
        signs = tuple(Span(f" {pin.sign} ", pin.ink) for pin in pins)
        tries = [(row, Rect(*at, width_of(row))) for row in (worded, signs) for at in _around(rect, width_of(row))]
        tries = [(row, spot) for row, spot in tries if _is_within(spot, picture.window)]
        free = [(row, spot) for row, spot in tries if not any(map(spot.overlaps, taken))]
        blank = [(row, spot) for row, spot in free if grid.is_blank(spot.x, spot.y, spot.width)]
        wordless = [(row, spot) for row, spot in free if not _has_words(grid, spot)]
        on_top: tuple[Row, Rect] = (
            signs,
            Rect(max(rect.x, rect.right - width_of(signs)), rect.bottom - 1, width_of(signs)),
        )
        row, spot = [*blank, *wordless, *(each for each in free if each[0] is signs), on_top][0]
        grid.write_row(spot.x, spot.y, row)
        taken.append(spot)


def _around(rect: Rect, width: int) -> Iterator[Point]:
    yield from ((rect.right + 1, rect.y), (rect.x, rect.bottom), (rect.x, rect.y - 1), (rect.x - width - 1, rect.y))
    yield from ((rect.right - width, rect.bottom), (rect.right - width, rect.y - 1), (rect.right, rect.y))


def _is_within(spot: Rect, window: Rect) -> bool:
    return window.holds((spot.x, spot.y)) and spot.right <= window.right


def _has_words(grid: Grid, spot: Rect) -> bool:
    """Anything but blanks and the strokes of wires."""
    return any(
        not (letter == " " or "─" <= letter <= "╿")
        for letter in (grid.letter_at(x, spot.y) for x in range(spot.x, spot.right))
    )
