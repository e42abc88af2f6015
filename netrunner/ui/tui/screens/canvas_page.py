"""A page that is one canvas of rows, drawn again after each key, click and resize."""

from collections.abc import Hashable, Iterable
from typing import ClassVar, Generic, TypeVar, cast

from textual import events
from textual.app import ComposeResult
from textual.geometry import Offset

from netrunner.ui.tui.bindings import Offer
from netrunner.ui.tui.boxes import in_the_middle
from netrunner.ui.tui.canvas import Canvas
from netrunner.ui.tui.panes.footer import Keys, Press
from netrunner.ui.tui.rows import Block, wrapped
from netrunner.ui.tui.screens.page import Page

T = TypeVar("T")


class CanvasPage(Page):
    DEFAULT_CSS = "CanvasPage Canvas { width: 100%; height: 1fr; }"

    largest: ClassVar[tuple[int, int] | None] = None
    """Past this size it would only gain empty space, so it stands in the middle of the screen."""

    def __init__(self) -> None:
        super().__init__()
        self.canvas = Canvas()
        self.error = ""
        """Why the last thing that was tried could not be saved."""
        self._offers: tuple[Offer, ...] = ()

    def draw(self, width: int, height: int) -> Block:
        """The last row is a `footer`, which is handed to the real one."""
        raise NotImplementedError

    def type(self, text: str) -> None:
        """Takes typed text, while `is_typing`."""

    def click(self, hit: Hashable) -> None:
        """A click on a span that has a `hit`."""

    def acts_on_hit(self, hit: Hashable) -> bool:
        """False if a click there would only move the cursor."""
        return True

    def remark(self, text: str, width: int, ink: str = "hint") -> Block:
        """The error if there is one, and otherwise the text."""
        return wrapped(self.error, width, "danger") if self.error else wrapped(text, width, ink)

    def show_error(self, text: str) -> None:
        self.error = text

    def body(self) -> ComposeResult:
        yield self.canvas

    def footer_keys(self) -> Iterable[Offer]:
        return self._offers

    def takes_key(self, key: str) -> bool:
        if not self.is_typing or self.focused:
            return False
        if len(key) == 1 or key == "space":
            self.type(" " if key == "space" else key)
            return True
        return False

    def paste(self, text: str) -> None:
        if self.is_typing:
            self.type(text)

    def paint(self) -> None:
        width, height = self.app.size
        most = self.largest or (width, height)
        *rows, keys = self.draw(min(width, most[0]), min(height, most[1])) or [()]
        self._offers = next((span.hit.offers for span in keys if isinstance(span.hit, Keys)), ())
        self.canvas.rows = in_the_middle(rows, width, height - 1) if self.largest else rows
        self.canvas.paint(self.canvas.rows, self.appearance)

    def acts_on_click(self, at: Offset) -> bool:
        if not self.canvas.region.contains(*at):
            return True
        hit = self.canvas.hit_at(*at)
        return isinstance(hit, Press) or (hit is not None and self.acts_on_hit(hit))

    def on_click(self, event: events.Click) -> None:
        hit = self.canvas.hit_at(*event.screen_offset) if event.widget is self.canvas else None
        if isinstance(hit, Press):
            self.obey(hit.command)
        elif hit is not None:
            self.click(hit)

    def on_mouse_scroll_down(self) -> None:
        self.press("down")

    def on_mouse_scroll_up(self) -> None:
        self.press("up")


class ListPage(CanvasPage, Generic[T]):
    """A page with a list. A click picks a line, and a click on the picked line acts on it."""

    picked: T
    click_command: ClassVar[str] = "confirm"

    def acts_on_hit(self, hit: Hashable) -> bool:
        return hit == self.picked

    def click(self, hit: Hashable) -> None:
        if hit == self.picked:
            self.press(self.click_command)
        else:
            self.picked = cast(T, hit)
