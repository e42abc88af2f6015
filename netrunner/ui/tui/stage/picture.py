"""What each face of the stage hands back: its cells, and where its targets and wires lie."""

from collections.abc import Mapping, Sequence

from attrs import evolve, field, frozen

from netrunner.ui.tui.rows import Block
from netrunner.ui.tui.stage.grid import Grid, Point, Rect
from netrunner.ui.tui.stage.wires import Ends
from netrunner.ui.tui.targets import Target

MORE_WIDTH = len(" more ◂▴▾▸ ")


@frozen
class Picture:
    grid: Grid
    window: Rect
    """The part that is on the screen."""
    spots: Mapping[Target, Rect]
    """Where the cursor can rest, in sight or not."""
    wires: Mapping[Ends, Sequence[Point]] = field(factory=dict)
    """The wires that are drawn, by the names of their ends."""
    you: Point | None = None

    def rows(self) -> Block:
        return self.grid.rows(self.window.y, self.window.height)

    def copy(self) -> "Picture":
        return evolve(self, grid=self.grid.copy())


def target_toward(spots: Mapping[Target, Rect], start: Target, across: int, down: int) -> Target:
    """Where an arrow key leads: the nearest spot that lies that way. Up and down go through all of a room first."""
    if (here := spots.get(start)) is None:
        return next(iter(spots), start)

    if down and start.area:
        in_room = sorted(
            (each for each in spots if each.area == start.area), key=lambda each: (spots[each].y, spots[each].x)
        )
        if 0 <= (place := in_room.index(start) + down) < len(in_room):
            return in_room[place]

    def distance(spot: Rect) -> float:
        columns, rows = here.gaps_to(spot)
        if across:
            return max(0, columns) + 5 * max(0, rows + 1) + abs(spot.y - here.y) / 100
        return 3 * max(0, rows) + max(0, columns + 2) + abs(spot.x - here.x) / 100

    def is_ahead(spot: Rect) -> bool:
        if across:
            return (spot.centre[0] - here.centre[0]) * across > min(spot.width, here.width) // 2
        return (spot.y - here.y) * down > 0

    return min(
        (each for each, spot in spots.items() if is_ahead(spot)), key=lambda each: distance(spots[each]), default=start
    )


def mark_more(picture: Picture, title_rows: int = 0) -> None:
    """Says which ways there are targets out of sight, in the first gap from the window's top right corner."""
    (left, top, _, _), right, bottom, spots = (
        picture.window,
        picture.window.right,
        picture.window.bottom,
        picture.spots.values(),
    )
    beyond = {
        "◂": any(spot.x < left for spot in spots),
        "▴": any(spot.y < top + title_rows for spot in spots),
        "▾": any(spot.y >= bottom for spot in spots),
        "▸": any(spot.right > right for spot in spots),
    }
    if arrows := "".join(arrow for arrow, applies in beyond.items() if applies):
        text = f" more {arrows} "
        places = ((x, y) for y in range(top, bottom) for x in range(right - len(text), left, -4))
        if place := next((each for each in places if picture.grid.is_blank(*each, len(text))), None):
            picture.grid.write(*place, text, "dim")


def scrolled(start: int, size: int, extent: int, low: int, high: int) -> int:
    """Moves a window as little as will show `low` to `high`, without passing either end of the picture."""
    return max(0, min(max(min(start, low), high - size), extent - size))
