"""What each face of the stage hands back: its cells, and where its targets and wires lie."""

from collections.abc import Mapping, Sequence

from attrs import evolve, field, frozen

from netrunner.ui.tui.rows import Block
from netrunner.ui.tui.stage.grid import Grid, Point, Rect
from netrunner.ui.tui.stage.wires import Ends
from netrunner.ui.tui.targets import Target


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
    """Where an arrow key leads: the nearest spot that lies that way."""
    if (here := spots.get(start)) is None:
        return next(iter(spots), start)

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


def scrolled(start: int, size: int, extent: int, low: int, high: int) -> int:
    """Moves a window as little as will show `low` to `high`, without passing either end of the picture."""
    return max(0, min(max(min(start, low), high - size), extent - size))
