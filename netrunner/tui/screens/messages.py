"""Everything that has happened in the run."""

from collections.abc import Sequence

from netrunner.narration.events import Told
from netrunner.tui.panes.footer import footer
from netrunner.tui.panes.log import told_rows
from netrunner.tui.rows import Block, Span, boxed
from netrunner.tui.screens.page import Page

_SCROLL = {"up": 1, "k": 1, "down": -1, "j": -1, "pageup": 15, "pagedown": -15}


class MessagesPage(Page):
    def __init__(self, history: Sequence[Told]) -> None:
        super().__init__()
        self._history = history
        self._from_end = 0

    def draw(self, width: int, height: int) -> Block:
        rows, room = [row for told in self._history for row in told_rows(told, width - 3)], height - 3
        self._from_end = max(0, min(self._from_end, len(rows) - room))
        start = max(0, len(rows) - room - self._from_end)
        more = "↑" * (start > 0) + "↓" * (self._from_end > 0)
        box = boxed(
            rows[start:],
            width,
            height - 1,
            (Span("Messages", "bright"),),
            corner=(Span(f"more {more}", "dim"),) * bool(more),
        )
        return [*box, footer([("↑↓", "scroll", ""), ("Enter", "back", "enter")], width)]

    def press(self, key: str, typed_at: float) -> None:
        if key in _SCROLL:
            self._from_end += _SCROLL[key]
        elif key in ("enter", "escape", "m", "q"):
            self.app.pop_screen()
