"""What may lie over any page: a question, the progress of long work, and the notice that the terminal is too small."""

from collections.abc import Callable
from typing import Any

from textual import widgets
from textual.app import App, ComposeResult
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Label, Static

from netrunner.content.settings import Keymap, key_label
from netrunner.ui.tui.bindings import FooterKey

SMALLEST = (80, 24)
YES, NO = "yes", "no"
_YES_KEYS = ("y", "enter")
"""Two, so that one is left whichever key asks."""


class Question(Static):
    """Asked before something that cannot be undone. The key that opened it never answers it."""

    def __init__(self, text: str, go_ahead: Callable[[], object], opened_by: str | None) -> None:
        super().__init__(Content(text))
        self.go_ahead, self.opened_by = go_ahead, opened_by
        self.yes_keys = [key for key in _YES_KEYS if key != opened_by]

    def footer_keys(self) -> tuple[FooterKey, ...]:
        yes = FooterKey(YES, "go ahead", shown=" or ".join(map(key_label, self.yes_keys)))
        return yes, FooterKey(NO, "back", shown=key_label("escape"))


class WorkBar(HorizontalGroup):
    def __init__(self, label: str) -> None:
        super().__init__()
        self._label = Label(Content(label))
        # Textual imports a widget's module when it is first named.
        self.bar = widgets.ProgressBar(total=1, show_eta=False)

    def compose(self) -> ComposeResult:
        yield self._label
        yield self.bar


class TooSmall(Static):
    pass


def fits(app: App[Any]) -> bool:
    return app.size.width >= SMALLEST[0] and app.size.height >= SMALLEST[1]


def cover_if_too_small(screen: Screen[Any], keymap: Keymap) -> None:
    cover = next((child for child in screen.children if isinstance(child, TooSmall)), None)
    if not fits(screen.app):
        if cover is None:
            screen.mount(cover := TooSmall())
        width, height = screen.app.size
        text = f"This terminal is too small: {width}×{height}. Netrunner needs {SMALLEST[0]}×{SMALLEST[1]}."
        cure = f"Enlarge it, or press {keymap.label('quit')} to quit; any run is saved. `--plain` plays at any size."
        cover.update(Content(f"{text} {cure}"))
    if cover:
        cover.display = not fits(screen.app)
