"""One moment of a run as it is looked at, whether it is being played, replayed or gone over afterwards."""

from collections.abc import Sequence
from functools import cached_property

from attrs import frozen

from netrunner.protocol.view import View
from netrunner.text.narration import NarratedEvent
from netrunner.ui.tui.cursor import Cursor
from netrunner.ui.tui.menus.items import MenuItem
from netrunner.ui.tui.plans import Pin
from netrunner.ui.tui.preview import Preview, preview_of


@frozen(slots=False)
class Sight:
    view: View
    cursor: Cursor
    history: Sequence[NarratedEvent] = ()
    news_from: int = 0
    """Where in the history the last turn starts."""
    item: MenuItem | None = None
    """The card in focus."""
    ghost: str | None = None
    """The system that a race's ghost is in."""
    pins: tuple[Pin, ...] = ()
    """The steps of a hint's plan, or the moves that a review compares."""

    @property
    def news(self) -> Sequence[NarratedEvent]:
        return self.history[self.news_from :]

    @cached_property
    def preview(self) -> Preview | None:
        return preview_of(self.view, self.item) if self.item and self.item.macro else None
