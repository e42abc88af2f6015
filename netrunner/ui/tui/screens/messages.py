"""Everything that has happened in the run."""

from collections.abc import Sequence

from netrunner.text.narration import NarratedEvent
from netrunner.ui.tui.panes.log import told_rows
from netrunner.ui.tui.rows import Block
from netrunner.ui.tui.screens.scroll import ScrollPage


class MessagesPage(ScrollPage):
    is_in_the_net = True

    def __init__(self, history: Sequence[NarratedEvent]) -> None:
        super().__init__("Messages", "messages", from_the_end=True)
        self._history = history

    def rows(self, width: int) -> Block:
        return [row for told in self._history for row in told_rows(told, width)]
