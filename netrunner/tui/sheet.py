"""The one widget: it shows rows by the Line API, and repaints only those that changed."""

from collections.abc import Hashable

from rich.cells import cell_len
from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from netrunner.tui.look import Look
from netrunner.tui.palette import in_ascii
from netrunner.tui.rows import Block


class Sheet(Widget):
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.rows: Block = []
        """The page, without any notice or motion that is passing over it."""
        self.painted: Block = []
        self._look: Look | None = None

    @property
    def text(self) -> str:
        return "\n".join("".join(span.text for span in row) for row in self.rows)

    def paint(self, rows: Block, look: Look) -> None:
        before, self.painted = self.painted, rows
        width = self.size.width
        if len(before) != len(rows) or look is not self._look:
            self._look = look
            self.refresh()
        elif changed := [Region(0, y, width, 1) for y, row in enumerate(rows) if row != before[y]]:
            self.refresh(*changed)

    def render_line(self, y: int) -> Strip:
        if self._look is None:
            return Strip.blank(self.size.width)
        style, letters = self._look.palette.style, in_ascii if self._look.is_ascii else str
        if y >= len(self.painted):
            return Strip.blank(self.size.width, style(""))
        return Strip([Segment(letters(span.text), style(span.ink)) for span in self.painted[y]])

    def hit_at(self, x: int, y: int) -> Hashable:
        for span in self.rows[y] if 0 <= y < len(self.rows) else ():
            x -= cell_len(span.text)
            if x < 0:
                return span.hit
        return None
