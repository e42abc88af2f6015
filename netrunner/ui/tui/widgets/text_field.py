"""One line of text to type in."""

from textual.widgets import Input

from netrunner.core.text import printable
from netrunner.protocol.actions import MAX_TEXT


class TextField(Input):
    """It holds only printable text, and at most one character more than `limit`.

    So text that is too long can be refused by whoever reads it, and is never cut to something else.
    """

    def __init__(self, value: str = "", placeholder: str = "", *, limit: int = MAX_TEXT, id: str | None = None) -> None:  # noqa: A002
        super().__init__(printable(value), placeholder, select_on_focus=False, compact=True, id=id)
        self.limit, self.cursor_blink = limit, False

    def replace(self, text: str, start: int, end: int) -> None:
        room = self.limit + 1 - len(self.value) + len(self.value[min(start, end) : max(start, end)])
        super().replace(printable(text)[: max(0, room)], start, end)
