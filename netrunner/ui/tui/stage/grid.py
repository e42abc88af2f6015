"""A rectangle of cells to draw on. Copies share their rows, so that a cursor costs only the rows that it touches."""

from collections.abc import Hashable, Iterable
from copy import copy
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from rich.cells import cell_len, split_graphemes

from netrunner.ui.tui.rows import Block, Row, Span

Point: TypeAlias = tuple[int, int]


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int = 1

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width // 2, self.y + (self.height - 1) // 2

    def holds(self, point: Point) -> bool:
        return 0 <= point[0] - self.x < self.width and 0 <= point[1] - self.y < self.height

    def overlaps(self, other: "Rect") -> bool:
        return self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom

    def gaps_to(self, other: "Rect") -> Point:
        """The free columns and rows between two rectangles: negative along an axis where they overlap."""
        return max(other.x - self.right, self.x - other.right), max(other.y - self.bottom, self.y - other.bottom)


class _Cell(NamedTuple):
    letter: str
    look: tuple[str, Hashable]
    """Its inks, the ground included, and what a click on it means."""
    ground: str
    is_blank: bool


_LETTER, _LOOK = itemgetter(0), itemgetter(1)


class Grid:
    """Whatever is drawn outside `area` is dropped."""

    def __init__(self, area: Rect) -> None:
        self.area = area
        self._lines = [[_Cell(" ", ("", None), "", True)] * area.width] * area.height
        self._rows: list[list[Row]] = [[] for _ in self._lines]
        """For each line, its spans once they have been asked for. Copies share these too."""
        self._own = set[int]()

    def copy(self) -> "Grid":
        twin = copy(self)
        twin._lines, twin._rows, twin._own, self._own = list(self._lines), list(self._rows), set(), set()
        return twin

    def fill(self, rect: Rect, ground: str, hit: Hashable = None) -> None:
        start, stop = max(0, rect.x - self.area.x), min(self.area.width, rect.right - self.area.x)
        cells = [_Cell(" ", (ground, hit), ground, True)] * (stop - start)
        for y in range(max(rect.y, self.area.y), min(rect.bottom, self.area.bottom)) if cells else ():
            self._line(y)[start:stop] = cells

    def write(self, x: int, y: int, text: str, ink: str = "", hit: Hashable = None) -> None:
        if not 0 <= y - self.area.y < self.area.height:
            return
        line, width = self._line(y), self.area.width
        for column, letter in enumerate(_letters(text), x - self.area.x):
            if 0 <= column < width:
                ground = line[column].ground
                line[column] = _Cell(letter, (f"{ground} {ink}" if ground else ink, hit), ground, False)

    def write_row(self, x: int, y: int, row: Iterable[Span], hit: Hashable = None) -> None:
        for span in row:
            self.write(x, y, span.text, span.ink, hit if span.hit is None else span.hit)
            x += len(_letters(span.text))

    def seal(self, rect: Rect) -> None:
        """Its cells no longer count as blank."""
        start, stop = rect.x - self.area.x, rect.right - self.area.x
        for y in range(rect.y, rect.bottom):
            line = self._line(y)
            line[start:stop] = [_Cell(letter, look, ground, False) for letter, look, ground, _ in line[start:stop]]

    def letter_at(self, x: int, y: int) -> str:
        return self._lines[y - self.area.y][x - self.area.x].letter if self.area.holds((x, y)) else " "

    def is_blank(self, x: int, y: int, width: int) -> bool:
        if not (self.area.holds((x, y)) and x + width <= self.area.right):
            return False
        start = x - self.area.x
        return all(cell.is_blank for cell in self._lines[y - self.area.y][start : start + width])

    def rows(self, top: int, height: int) -> Block:
        return [self._row(y - self.area.y) for y in range(top, top + height)]

    def _row(self, place: int) -> Row:
        if not (known := self._rows[place]):
            runs = groupby(_whole_letters(self._lines[place]), _LOOK)
            known.append(tuple([Span("".join(map(_LETTER, run)), *look) for look, run in runs]))
        return known[0]

    def _line(self, y: int) -> list[_Cell]:
        """The cells of a row, to be changed."""
        place = y - self.area.y
        if place not in self._own:
            self._own.add(place)
            self._lines[place] = list(self._lines[place])
        self._rows[place] = []
        return self._lines[place]


@lru_cache(maxsize=4096)
def _letters(text: str) -> tuple[str, ...]:
    """One string for each cell. The second cell of a wide letter holds nothing."""
    if text.isascii():
        return tuple(text)
    return tuple(
        "" if cell else text[start:end] for start, end, size in split_graphemes(text)[0] for cell in range(size)
    )


def _whole_letters(line: list[_Cell]) -> list[_Cell]:
    """Blanks what is left of a wide letter that an edge or later drawing has cut in two."""
    letters = list(map(_LETTER, line))
    if all(letters) and cell_len("".join(letters)) == len(letters):
        return line
    is_wide = [cell_len(letter) > 1 for letter in letters]
    before, after = [False, *is_wide], [*letters[1:], " "]
    return [
        cell._replace(letter=" ") if (wide and following) or not (cell.letter or follows_wide) else cell
        for cell, wide, follows_wide, following in zip(line, is_wide, before, after, strict=False)
    ]
