"""The one widget: it shows rows by the Line API, and repaints only those that changed."""

from collections.abc import Hashable

from rich.cells import cell_len
from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from netrunner.tui.look import style_of
from netrunner.tui.rows import Block


class Sheet(Widget):
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.rows: Block = []

    @property
    def text(self) -> str:
        return "\n".join("".join(span.text for span in row) for row in self.rows)

    def show(self, rows: Block) -> None:
        before, self.rows = self.rows, rows
        width = self.size.width
        if len(before) != len(rows):
            self.refresh()
        elif changed := [Region(0, y, width, 1) for y, row in enumerate(rows) if row != before[y]]:
            self.refresh(*changed)

    def render_line(self, y: int) -> Strip:
        if y >= len(self.rows):
            return Strip.blank(self.size.width, style_of(""))
        return Strip([Segment(span.text, style_of(span.ink)) for span in self.rows[y]])

    def hit_at(self, x: int, y: int) -> Hashable:
        for span in self.rows[y] if 0 <= y < len(self.rows) else ():
            x -= cell_len(span.text)
            if x < 0:
                return span.hit
        return None
