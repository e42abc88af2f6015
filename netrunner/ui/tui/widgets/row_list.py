"""A list of rows under headings, each row known by a name."""

from collections.abc import Iterable
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from netrunner.ui.tui.rows import Row
from netrunner.ui.tui.styling import content_of
from netrunner.ui.tui.widgets.pick_list import PickList

EDGES = 5
"""Cells of a list in a panel that are not text: the border, the padding and the scrollbar."""


class RowList(PickList, inherit_bindings=False):
    """Enter is left to the page, so `OptionSelected` always means a click on the picked row. The wheel picks."""

    DEFAULT_CSS = "RowList { height: 100%; text-wrap: nowrap; text-overflow: ellipsis; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        each for each in Binding.make_bindings(OptionList.BINDINGS) if each.key != "enter"
    ]

    @property
    def picked(self) -> str | None:
        return self.highlighted_option.id if self.highlighted_option else None

    def pick(self, name: str | None) -> None:
        """A name that is not listed picks nothing."""
        places = (place for place, each in enumerate(self.options) if name is not None and each.id == name)
        self.highlighted = next(places, None)

    def fill(self, rows: Iterable[tuple[str | None, Row]], picked: str | None) -> None:
        """A row with no name is a heading."""
        top = self.scroll_y
        self.set_options(Option(content_of(row), name, disabled=name is None) for name, row in rows)
        self.scroll_to(y=top, animate=False, immediate=True)
        self.pick(picked)

    def watch_highlighted(self, highlighted: int | None) -> None:
        """Brings a row's heading into view with it."""
        super().watch_highlighted(highlighted)
        if highlighted and self.options[highlighted - 1].disabled and self.scroll_y >= highlighted:
            self.scroll_to(y=highlighted - 1, animate=False, immediate=True)

    def on_resize(self) -> None:
        self.call_after_refresh(self.scroll_to_highlight)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._roll(event, range(0 if self.highlighted is None else self.highlighted + 1, self.option_count))

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._roll(event, reversed(range(self.highlighted or 0)))

    def _roll(self, event: events.MouseEvent, places: Iterable[int]) -> None:
        event.prevent_default()
        self.highlighted = next((place for place in places if not self.options[place].disabled), self.highlighted)
