"""A rectangle of cells to draw on. Copies share their rows, so that a cursor costs only the rows that it touches."""

from collections.abc import Hashable, Iterable, Mapping
from copy import copy
from functools import lru_cache
from itertools import groupby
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


_Look: TypeAlias = tuple[str, Hashable]
"""A cell's inks, its ground included, and what a click on it means."""


class _Line:
    """One row of cells, as a list for each thing about them, so that a run of cells is written by slices."""

    __slots__ = ("grounds", "is_used", "letters", "looks", "spans")

    def __init__(self, letters: list[str], looks: list[_Look], grounds: list[str], is_used: list[bool]) -> None:
        self.letters, self.looks, self.grounds, self.is_used = letters, looks, grounds, is_used
        self.spans: Row | None = None

    def copy(self) -> "_Line":
        return _Line(self.letters[:], self.looks[:], self.grounds[:], self.is_used[:])

    def row(self) -> Row:
        if self.spans is None:
            letters, spans, start = _whole_letters(self.letters), list[Span](), 0
            for look, run in groupby(self.looks):
                spans.append(Span("".join(letters[start : (start := start + len(list(run)))]), *look))
            self.spans = tuple(spans)
        return self.spans


class Grid:
    """Whatever is drawn outside `area` is dropped."""

    def __init__(self, area: Rect) -> None:
        self.area, width = area, area.width
        self._lines = [_Line([" "] * width, [("", None)] * width, [""] * width, [False] * width)] * area.height
        self._own = set[int]()
        """The lines that no copy shares."""

    def copy(self) -> "Grid":
        twin = copy(self)
        twin._lines, twin._own, self._own = list(self._lines), set(), set()
        return twin

    def fill(self, rect: Rect, ground: str, hit: Hashable = None) -> None:
        cells = slice(max(0, rect.x - self.area.x), min(self.area.width, rect.right - self.area.x))
        count = cells.stop - cells.start
        for y in range(max(rect.y, self.area.y), min(rect.bottom, self.area.bottom)) if count > 0 else ():
            line = self._line(y)
            line.letters[cells], line.looks[cells] = [" "] * count, [(ground, hit)] * count
            line.grounds[cells], line.is_used[cells] = [ground] * count, [False] * count

    def write(self, x: int, y: int, text: str, ink: str = "", hit: Hashable = None) -> None:
        left, top, width, height = self.area
        letters = _letters(text)
        start, stop = max(0, x - left), min(width, x - left + len(letters))
        if start < stop and 0 <= y - top < height:
            line = self._line(y)
            line.letters[start:stop] = letters[start - x + left : stop - x + left]
            line.is_used[start:stop] = [True] * (stop - start)
            for ground, run in groupby(line.grounds[start:stop]):
                count = len(list(run))
                line.looks[start : (start := start + count)] = [(f"{ground} {ink}" if ground else ink, hit)] * count

    def scatter(self, letters: Mapping[Point, str], ink: str) -> None:
        """Writes letters that are each one cell wide."""
        left, top, width, height = self.area
        for (x, y), letter in letters.items():
            if 0 <= (column := x - left) < width and 0 <= y - top < height:
                line = self._line(y)
                line.letters[column], line.is_used[column] = letter, True
                line.looks[column] = f"{line.grounds[column]} {ink}".lstrip(), None

    def write_row(self, x: int, y: int, row: Iterable[Span], hit: Hashable = None) -> None:
        for span in row:
            self.write(x, y, span.text, span.ink, hit if span.hit is None else span.hit)
            x += len(_letters(span.text))

    def seal(self, rect: Rect) -> None:
        """Its cells no longer count as blank."""
        for y in range(rect.y, rect.bottom):
            self._line(y).is_used[rect.x - self.area.x : rect.right - self.area.x] = [True] * rect.width

    def letter_at(self, x: int, y: int) -> str:
        return self._lines[y - self.area.y].letters[x - self.area.x] if self.area.holds((x, y)) else " "

    def hit_at(self, x: int, y: int) -> Hashable:
        return self._lines[y - self.area.y].looks[x - self.area.x][1] if self.area.holds((x, y)) else None

    def is_blank(self, x: int, y: int, width: int) -> bool:
        if not (self.area.holds((x, y)) and x + width <= self.area.right):
            return False
        return not any(self._lines[y - self.area.y].is_used[x - self.area.x : x - self.area.x + width])

    def rows(self, top: int, height: int) -> Block:
        return [line.row() for line in self._lines[top - self.area.y : top - self.area.y + height]]

    def _line(self, y: int) -> _Line:
        """A line that is about to be changed."""
        place = y - self.area.y
        if place not in self._own:
            self._own.add(place)
            self._lines[place] = self._lines[place].copy()
        self._lines[place].spans = None
        return self._lines[place]


@lru_cache(maxsize=4096)
def _letters(text: str) -> tuple[str, ...]:
    """One string for each cell. The second cell of a wide letter holds nothing."""
    if text.isascii():
        return tuple(text)
    return tuple(
        "" if cell else text[start:end] for start, end, size in split_graphemes(text)[0] for cell in range(size)
    )


def _whole_letters(letters: list[str]) -> list[str]:
    """Blanks what is left of a wide letter that an edge or later drawing has cut in two."""
    if all(letters) and cell_len("".join(letters)) == len(letters):
        return letters
    is_wide = [cell_len(letter) > 1 for letter in letters]
    return [
        " " if (wide and following) or not (letter or follows_wide) else letter
        for letter, wide, follows_wide, following in zip(
            letters, is_wide, [False, *is_wide], [*letters[1:], " "], strict=False
        )
    ]
