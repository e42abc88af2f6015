"""A table of figures."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text
from textual.content import Content
from textual.widgets import DataTable

from netrunner.ui.tui.rows import Span
from netrunner.ui.tui.styling import inked_text


class Column(NamedTuple):
    heading: str
    width: int
    is_figure: bool = True
    """Figures stand to the right, and words to the left."""

    def aligned(self, text: str) -> str:
        return " " * (self.width - cell_len(text)) + text if self.is_figure else text

    def cell(self, span: Span) -> Content:
        return inked_text(self.aligned(span.text), span.ink)


class Table(DataTable[Content]):
    """It never scrolls sideways, so left and right are the page's."""

    DEFAULT_CSS = "Table { overflow-x: hidden; }"

    def fill(self, columns: Sequence[Column], rows: Sequence[Sequence[Span]]) -> None:
        self.clear(columns=True)
        for column in columns:
            self.add_column(Text(column.aligned(column.heading)), width=column.width)
        self.add_rows(map(Column.cell, columns, row) for row in rows)
