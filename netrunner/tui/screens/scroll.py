"""A page that is only read: one box of rows, which scrolls."""

from netrunner.tui.panes.footer import footer
from netrunner.tui.rows import Block, Span, boxed
from netrunner.tui.screens.page import Page

_SCROLL = {"up": -1, "k": -1, "down": 1, "j": 1, "pageup": -15, "pagedown": 15, "left": -15, "right": 15}


class ScrollPage(Page):
    def __init__(self, heading: str, key: str, *, from_the_end: bool = False) -> None:
        """The `key` that opened it closes it."""
        super().__init__()
        self._heading, self._key = heading, key
        self._start = None if from_the_end else 0

    def rows(self, width: int) -> Block:
        raise NotImplementedError

    def draw(self, width: int, height: int) -> Block:
        rows = self.rows(width - 3)
        last = max(0, len(rows) - (height - 3))
        self._start = last if self._start is None else max(0, min(self._start, last))
        more = "↑" * (self._start > 0) + "↓" * (self._start < last)
        corner = (Span(f"more {more}", "dim"),) * bool(more)
        box = boxed(rows[self._start :], width, height - 1, (Span(self._heading, "bright"),), corner=corner)
        return [*box, footer([("↑↓", "scroll", ""), ("←→", "page", "right"), ("Enter", "back", "enter")], width)]

    def press(self, key: str, typed_at: float) -> None:
        if key in _SCROLL and self._start is not None:
            self._start += _SCROLL[key]
        elif key in ("enter", "escape", "q", self._key):
            self.app.pop_screen()
