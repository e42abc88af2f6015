"""A question before something that cannot be undone. The key that opened it never answers it."""

from collections.abc import Callable

from attrs import frozen

from netrunner.content.commands import key_label
from netrunner.ui.tui.rows import Block, Span, fit, indented, inked, wrapped

YES, NO = "yes", "no"
_YES_KEYS = ("y", "enter")
"""Two, so that one is left whichever key asks."""


@frozen
class Question:
    """Asked before something that cannot be undone. The key that opened it never answers it."""

    text: str
    go_ahead: Callable[[], object]
    opened_by: str | None = None

    @property
    def yes_keys(self) -> list[str]:
        return [key for key in _YES_KEYS if key != self.opened_by]

    def rows(self, width: int) -> Block:
        """The rows that cover the bottom of the page."""
        lines = [fit(line, width) for line in indented(wrapped(self.text, width - 2, "bright"))]
        yes = Span(f" {' or '.join(map(key_label, self.yes_keys))}", "key", YES), Span(" go ahead ", "dim", YES)
        no = Span(f" {key_label('escape')}", "key", NO), Span(" back ", "dim", NO)
        return [*(inked(line, "picked") for line in lines), inked(fit((*yes, *no), width), "bar")]
