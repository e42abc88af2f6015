"""Text that has to know its room, such as a plot or a list with hanging indents."""

from collections.abc import Callable

from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from netrunner.ui.tui.appearance import appearance, using_appearance
from netrunner.ui.tui.rows import Block
from netrunner.ui.tui.styling import content_of


class Fitted(Widget):
    """Shows the rows that a function gives for its width and height. Unlike a `Pane`, it takes any style."""

    DEFAULT_CSS = "Fitted { height: auto; text-wrap: nowrap; text-overflow: clip; }"

    def __init__(self, name: str, classes: str = "") -> None:
        super().__init__(id=name, classes=classes)
        self._draw: Callable[[int, int], Block] = lambda _width, _height: []
        self._appearance = appearance()

    def show(self, draw: Callable[[int, int], Block]) -> None:
        self._draw, self._appearance = draw, appearance()
        self.refresh(layout=self.styles.auto_dimensions)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        with using_appearance(self._appearance):
            return len(self._draw(width, viewport.height)) if width else 0

    def render(self) -> Content:
        with using_appearance(self._appearance):
            return content_of(*self._draw(*self.size)) if self.size.area else Content()
