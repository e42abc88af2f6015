"""Cells that can be written in any order, for maps."""

from collections.abc import Hashable
from itertools import groupby, repeat
from operator import itemgetter
from typing import TypeAlias

from rich.cells import cell_len, split_graphemes

from netrunner.ui.tui.rows import Block, Row, Span

LIGHT = " │─╰││╭├─╯─┴╮┤┬┼"
HEAVY = " ┃━┗┃┃┏┣━┛━┻┓┫┳╋"
WALLS = " ║═╚║║╔╠═╝═╩╗╣╦╬"
"""Box-drawing characters, indexed by the directions that they reach (`maps.wires.NORTH` and so on)."""


_Cell: TypeAlias = tuple[str, tuple[str, Hashable]]
"""A letter, with its ink and its hit."""
_LETTER, _MANNER = itemgetter(0), itemgetter(1)
_BLANK: _Cell = " ", ("", None)


class Grid:
    def __init__(self) -> None:
        self._lines: dict[int, dict[int, _Cell]] = {}

    def copy(self) -> "Grid":
        twin = Grid()
        twin._lines = {y: dict(line) for y, line in self._lines.items()}
        return twin

    def write(self, x: int, y: int, text: str, ink: str = "", hit: Hashable = None) -> None:
        line, manner = self._lines.setdefault(y, {}), (ink, hit)
        if text.isascii() or len(text) == cell_len(text) == 1:
            for column, character in enumerate(text, start=x):
                line[column] = character, manner
            return
        for start, end, size in split_graphemes(text)[0]:
            # A wide letter's second cell is taken, and holds nothing.
            line |= {x + offset: ("" if offset else text[start:end], manner) for offset in range(size)}
            x += size

    def is_blank(self, x: int, y: int, width: int) -> bool:
        return not any(column in self._lines.get(y, ()) for column in range(x, x + width))

    def rows(self, left: int, top: int, width: int, height: int) -> Block:
        return [_row(self._lines.get(y, {}), left, left + width) for y in range(top, top + height)]


def _row(line: dict[int, _Cell], left: int, right: int) -> Row:
    end = max((x + 1 for x in line if x < right), default=left)
    cells = map(line.get, range(left, end), repeat(_BLANK))
    return tuple([Span("".join(map(_LETTER, run)), *manner) for manner, run in groupby(cells, _MANNER)])
