"""The run's `:` line."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup
from textual.message import Message
from textual.widgets import Input, Label

from netrunner.ui.tui.widgets.text_field import TextField


class ActionPrompt(HorizontalGroup):
    """Hidden until it is opened. `Input.Changed` and `Input.Submitted` reach the page, which then closes it or not."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "recall(-1)"),
        Binding("down", "recall(1)"),
        Binding("tab", "complete"),
        Binding("escape", "close"),
    ]

    class Closed(Message):
        pass

    def __init__(self, complete: Callable[[str], str], history: list[str]) -> None:
        """`complete` gives what Tab makes of a line. Each line that is sent is added to `history`."""
        super().__init__()
        self._complete, self._history = complete, history
        self._field = _Field(self.action_close)
        self._place, self._draft = 0, ""
        self.display = self._field.can_focus = False

    def compose(self) -> ComposeResult:
        yield Label(":")
        yield self._field

    @property
    def is_open(self) -> bool:
        return self._field.can_focus

    @property
    def text(self) -> str:
        return self._field.value

    def open(self, text: str = "") -> None:
        """If it is already open, the text goes in at the cursor."""
        if not self.is_open:
            self.display = self._field.can_focus = True
            self._field.value, self._place = "", len(self._history)
        self.screen.set_focus(self._field, scroll_visible=False)
        self._field.replace(text, *self._field.selection)

    def action_close(self) -> None:
        if self.is_open:
            self.display = self._field.can_focus = False
            self.screen.set_focus(None)
            self.post_message(self.Closed())

    def action_complete(self) -> None:
        self._show(self._complete(self.text))

    def action_recall(self, step: int) -> None:
        """Past the newest line is the one that was being typed."""
        if self._place == len(self._history):
            self._draft = self.text
        if 0 <= self._place + step <= len(self._history):
            self._place += step
            self._show([*self._history, self._draft][self._place])

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if not event.value:
            event.stop()
            self.action_close()
        elif self._history[-1:] != [event.value]:
            self._history.append(event.value)
        self._place = len(self._history)

    def _show(self, text: str) -> None:
        self._field.value = text
        self._field.action_end()


class _Field(TextField):
    def __init__(self, on_rubbed_out: Callable[[], None]) -> None:
        super().__init__()
        self._on_rubbed_out = on_rubbed_out

    def action_delete_left(self) -> None:
        if self.value:
            super().action_delete_left()
        else:
            self._on_rubbed_out()
