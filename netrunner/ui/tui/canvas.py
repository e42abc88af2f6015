"""The one widget: it shows rows by the Line API, and repaints only those that changed."""

from collections.abc import Hashable

from rich.cells import cell_len
from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from netrunner.ui.tui.appearance import Appearance, in_ascii
from netrunner.ui.tui.rows import Block, Row, fit, text_of


class Canvas(Widget):
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.rows: Block = []
        """The page, without any notice or motion that is passing over it."""
        self.painted: Block = []
        self._appearance: Appearance | None = None
        self._strips: dict[int, Strip] = {}

    @property
    def text(self) -> str:
        return "\n".join(map(text_of, self.rows))

    def paint(self, rows: Block, appearance: Appearance) -> None:
        before, self.painted = self.painted, rows
        if len(before) != len(rows) or appearance is not self._appearance:
            self._appearance, self._strips = appearance, {}
            self.refresh()
        elif changed := [y for y, row in enumerate(rows) if row != before[y]]:
            for y in changed:
                self._strips.pop(y, None)
            width = self.size.width
            self.refresh(*(Region(0, y, width, 1) for y in changed))

    def render_lines(self, crop: Region) -> list[Strip]:
        """Textual's own takes twice as long, to add borders and filters that this widget never has."""
        width = self.size.width
        for y in crop.line_range:
            if y not in self._strips or self._strips[y].cell_length != width:
                self._strips[y] = self._strip(self.painted[y] if y < len(self.painted) else (), width)
        return [self._strips[y].crop(crop.x, crop.right) for y in crop.line_range]

    def _strip(self, row: Row, width: int) -> Strip:
        if self._appearance is None:
            return Strip.blank(width)
        style, letters = self._appearance.palette.style, in_ascii if self._appearance.is_ascii else str
        return Strip([Segment(letters(text), style(ink)) for text, ink, _ in fit(row, width)], width)

    def hit_at(self, x: int, y: int) -> Hashable:
        for span in self.rows[y] if 0 <= y < len(self.rows) else ():
            x -= cell_len(span.text)
            if x < 0:
                return span.hit
        return None
