"""A page that is only read: one box of rows, which scrolls."""

from netrunner.ui.tui.cursor import LEAVING
from netrunner.ui.tui.panes.footer import LEFT_RIGHT, UP_DOWN, footer
from netrunner.ui.tui.rows import Block, boxed, more_marks
from netrunner.ui.tui.screens.page import Page

_SCROLL = {"up": -1, "down": 1, "page-up": -15, "page-down": 15, "left": -15, "right": 15}


class ScrollPage(Page):
    kind = "reading"
    largest = (112, 48)

    def __init__(self, heading: str, opener: str, *, from_the_end: bool = False) -> None:
        """`opener` is the command that opened the page, and closes it too."""
        super().__init__()
        self._heading, self._opener = heading, opener
        self._start = None if from_the_end else 0

    def rows(self, width: int) -> Block:
        raise NotImplementedError

    def draw(self, width: int, height: int) -> Block:
        rows = self.rows(width - 3)
        height = min(height, len(rows) + 3)
        last = max(0, len(rows) - (height - 3))
        self._start = last if self._start is None else max(0, min(self._start, last))
        corner = more_marks(range(self._start, self._start + height - 3), len(rows))
        box = boxed(rows[self._start :], width, height - 1, self._heading, corner=corner)
        return [*box, footer([(UP_DOWN, "scroll"), (LEFT_RIGHT, "page"), ("confirm", "back")], width)]

    def offers(self, command: str) -> bool:
        return command not in ("messages", "stories")

    def press(self, command: str) -> None:
        if command in _SCROLL and self._start is not None:
            self._start += _SCROLL[command]
        elif command in ("confirm", *LEAVING, self._opener):
            self.app.pop_screen()
