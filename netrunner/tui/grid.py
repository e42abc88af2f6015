"""Cells that can be written in any order, for maps."""

from collections.abc import Hashable

from rich.cells import cell_len, split_graphemes

from netrunner.tui.rows import Block, Span

LIGHT = " │─╰││╭├─╯─┴╮┤┬┼"
HEAVY = " ┃━┗┃┃┏┣━┛━┻┓┫┳╋"
WALLS = " ║═╚║║╔╠═╝═╩╗╣╦╬"
"""Box-drawing characters, indexed by the directions that they reach (`maps.wires.NORTH` and so on)."""


class Grid:
    def __init__(self) -> None:
        self._lines: dict[int, dict[int, Span]] = {}

    def copy(self) -> "Grid":
        twin = Grid()
        twin._lines = {y: dict(line) for y, line in self._lines.items()}
        return twin

    def write(self, x: int, y: int, text: str, ink: str = "", hit: Hashable = None) -> None:
        line = self._lines.setdefault(y, {})
        if text.isascii() or len(text) == cell_len(text) == 1:
            for offset, character in enumerate(text):
                line[x + offset] = Span(character, ink, hit)
            return
        for start, end, size in split_graphemes(text)[0]:
            # A wide letter's second cell is taken, and holds nothing.
            line |= {x + offset: Span("" if offset else text[start:end], ink, hit) for offset in range(size)}
            x += size

    def is_blank(self, x: int, y: int, width: int) -> bool:
        return not any(column in self._lines.get(y, ()) for column in range(x, x + width))

    def rows(self, left: int, top: int, width: int, height: int) -> Block:
        block: Block = []
        for y in range(top, top + height):
            line, spans, column = self._lines.get(y, {}), list[Span](), left
            for x in sorted(line):
                if not left <= x < left + width:
                    continue
                cell = line[x]
                if x > column:
                    spans.append(Span(" " * (x - column)))
                if spans and x == column and spans[-1][1:] == cell[1:]:
                    spans[-1] = Span(spans[-1].text + cell.text, cell.ink, cell.hit)
                else:
                    spans.append(cell)
                column = x + 1
            block.append(tuple(spans))
        return block
