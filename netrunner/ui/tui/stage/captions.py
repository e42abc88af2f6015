"""Writes captions into whatever gaps a picture has left. One that fits nowhere is left off, never cut."""

from collections.abc import Sequence

from rich.cells import cell_len

from netrunner.ui.tui.rows import Block, Span, joined, width_of
from netrunner.ui.tui.stage.grid import Grid, Point, Rect
from netrunner.ui.tui.targets import Target


def put_under(grid: Grid, rect: Rect, caption: Span) -> None:
    """Under a chip, or else to one side of it."""
    width = cell_len(caption.text)
    places = [(x, rect.bottom) for x in (rect.x + 1, rect.right - width, rect.centre[0] + 2)]
    # Under another chip, it would seem to belong to that.
    sides = (x for x in (rect.right + 1, rect.x - width - 1) if not _has_a_chip(grid, x, rect.y - 1, width))
    places += ((x, rect.y) for x in sides)
    if place := next((each for each in places if _is_clear(grid, *each, width)), None):
        grid.write(*place, caption.text, caption.ink)


def put_block(grid: Grid, room: Rect, rows: Block) -> bool:
    """In the lowest blank part of a room that holds all of it. Returns whether there was one."""
    width = max(map(width_of, rows)) + 2
    for top in range(room.bottom - len(rows), room.y, -1):
        for left in (room.x, room.right - width) if width <= room.width else ():
            if all(grid.is_blank(left, y, width) for y in range(top, top + len(rows))):
                for y, row in enumerate(rows, top):
                    grid.write_row(left + 1, y, row)
                return True
    return False


def put_after(grid: Grid, rect: Rect, parts: Sequence[Span], room: Rect) -> None:
    """On the same row, as many parts as fit; or else the first of them on the row below."""
    tries = [(rect.right + 1, rect.y, parts[:count]) for count in range(len(parts), 0, -1)]
    for x, y, shown in (*tries, (rect.x + 2, rect.bottom, parts[:1])):
        row = joined(([part] for part in shown), ", ")
        if row and y < room.bottom and x + width_of(row) <= room.right and grid.is_blank(x - 1, y, width_of(row) + 1):
            grid.write_row(x, y, row)
            return


def put_by_wire(grid: Grid, path: Sequence[Point], caption: Span) -> None:
    """Near the wire's far end, where it has left any trunk: over a level run, or beside an upright one."""
    width = cell_len(caption.text)
    cells = set(path)
    for x, y in reversed(path[1:-1]) if width else ():
        starts = [left for left in (x - width + 1, x) if {(left + 1, y), (left + width - 2, y)} <= cells]
        level = [(left, y + rise) for left in starts for rise in (-1, 1)]
        upright = [(x + 2, y), (x - width - 1, y)] if {(x, y - 1), (x, y + 1)} <= cells else []
        for place in (*level, *upright):
            if _is_clear(grid, *place, width):
                grid.write(*place, caption.text, caption.ink)
                return


def _has_a_chip(grid: Grid, x: int, y: int, width: int) -> bool:
    hits = (grid.hit_at(column, y) for column in range(x, x + width) if not grid.is_blank(column, y, 1))
    return any(isinstance(hit, Target) and hit.kind == "ice" for hit in hits)


def _is_clear(grid: Grid, x: int, y: int, width: int) -> bool:
    """Blank, and with no other words so near that they would read as one caption."""
    return grid.is_blank(x, y, width) and not any(
        grid.letter_at(end, y).isalnum() for end in (x - 2, x - 1, x + width, x + width + 1)
    )
