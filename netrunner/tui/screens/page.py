"""What all screens share: a sheet of rows, redrawn after each key, click and resize."""

from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING, cast

from textual import events
from textual.app import ComposeResult
from textual.screen import Screen

from netrunner.host import SaveError
from netrunner.narration.words import printable
from netrunner.tui.panes.footer import Press
from netrunner.tui.rows import Block, centred, filled, wrapped
from netrunner.tui.sheet import Sheet

if TYPE_CHECKING:
    from netrunner.tui.app import NetrunnerApp

SMALLEST = (80, 24)


class Page(Screen[None], inherit_bindings=False):
    def __init__(self) -> None:
        super().__init__()
        self.sheet = Sheet()
        self.error = ""
        """Why the last thing that was tried could not be saved."""

    @property
    def game_app(self) -> "NetrunnerApp":
        return cast("NetrunnerApp", self.app)

    def draw(self, width: int, height: int) -> Block:
        raise NotImplementedError

    def press(self, key: str, typed_at: float) -> None:
        """`key` is the character, or Textual's name for a key that has none."""
        raise NotImplementedError

    def click(self, hit: Hashable, clicked_at: float) -> None:
        """A click on anything but a key of the footer."""

    def paste(self, text: str) -> None:
        """Pasted text is never taken for keys."""

    def try_to(self, open_a_game: Callable[[], object]) -> None:
        try:
            open_a_game()
        except SaveError as error:
            self.error = printable(str(error))

    def copy(self, text: str) -> str:
        """Gives a notice that shows the text, since not every terminal lets a program set the clipboard."""
        self.app.copy_to_clipboard(text)
        return f"Copied: {text}"

    def compose(self) -> ComposeResult:
        yield self.sheet

    def redraw(self) -> None:
        # A timer may tick once more for a page that has been closed, and whose game has moved on.
        if self not in self.app.screen_stack:
            return
        width, height = self.app.size
        self.sheet.show(self.draw(width, height) if self._fits else _too_small(width, height))

    def on_mount(self) -> None:
        self.redraw()

    def on_resize(self) -> None:
        self.redraw()

    def on_screen_resume(self) -> None:
        self.redraw()

    def take_key(self, key: str, typed_at: float) -> None:
        if self._fits:
            self.press(key, typed_at)
            self._redraw_if_shown()
        elif key == "q":
            self.app.exit()

    def on_click(self, event: events.Click) -> None:
        hit = self.sheet.hit_at(event.screen_x, event.screen_y)
        if isinstance(hit, Press):
            self.take_key(hit.key, event.time)
        elif hit is not None:
            self.click(hit, event.time)
            self._redraw_if_shown()

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.take_key("down", event.time)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.take_key("up", event.time)

    def on_paste(self, event: events.Paste) -> None:
        self.paste(event.text)
        self.redraw()

    def _redraw_if_shown(self) -> None:
        if self.app.screen is self and self.is_mounted:
            self.redraw()

    @property
    def _fits(self) -> bool:
        return self.app.size.width >= SMALLEST[0] and self.app.size.height >= SMALLEST[1]


def _too_small(width: int, height: int) -> Block:
    text = f"This terminal is too small: {width}×{height}. Netrunner needs {SMALLEST[0]}×{SMALLEST[1]}."
    rows = wrapped(
        f"{text} Enlarge it, or press q to quit; any run is saved. `--plain` plays at any size.", max(1, width - 2)
    )
    return filled([()] * ((height - len(rows)) // 2) + [centred(row, width) for row in rows], width, height)
