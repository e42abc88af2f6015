"""Widgets on the Line API, for what changes on every key. Each repaints only the rows that have changed."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import lru_cache
from time import monotonic

from rich.cells import cell_len
from rich.segment import Segment
from textual.geometry import Offset, Region, Size
from textual.strip import Strip
from textual.timer import Timer
from textual.widget import Widget

from netrunner.ui.tui.appearance import Appearance, appearance, in_ascii, using_appearance
from netrunner.ui.tui.rows import Block, Row, cut, fit, text_of
from netrunner.ui.tui.sight import Sight
from netrunner.ui.tui.stage.grid import Rect
from netrunner.ui.tui.stage.motion import FRAME_S, Animation
from netrunner.ui.tui.stage.picture import Picture
from netrunner.ui.tui.stage.stage import Stage
from netrunner.ui.tui.targets import Target

_SMALLEST_STAGE = 80, 11
_JOINER = "\u200d"


class Pane(Widget):
    """Shows what a function draws for the pane's size. The function is called again if that changes."""

    ALLOW_SELECT = False

    def __init__(self, name: str) -> None:
        super().__init__(id=name)
        self._draw: Callable[[int, int], Block] = lambda _width, _height: []
        self._appearance = appearance()
        self._shows: object = None
        self._drawn_at = Size()
        self._rows: Block = []

    def show(self, draw: Callable[[int, int], Block], shows: object = None) -> None:
        """`shows` is all that the drawing depends on, if the caller can say. While it stays the same, none is done."""
        is_restyled = self._appearance is not appearance()
        if shows is None or shows != self._shows or is_restyled:
            self._draw, self._shows, self._appearance = draw, shows, appearance()
            self._update(is_restyled=is_restyled)

    @property
    def text(self) -> str:
        return "\n".join(map(text_of, self._rows))

    def hit_at(self, at: Offset) -> Hashable:
        """What a click on that cell of the screen means."""
        x, y = at - self.region.offset
        for span in self._rows[y] if 0 <= y < len(self._rows) else ():
            x -= cell_len(span.text)
            if x < 0:
                return span.hit
        return None

    def _update(self, *, is_restyled: bool = False) -> None:
        before = self._rows
        self._draw_rows()
        if is_restyled or len(before) != len(self._rows):
            self.refresh()
        elif changed := [y for y, row in enumerate(self._rows) if row != before[y]]:
            self.refresh(*(Region(0, y, self._drawn_at.width, 1) for y in changed))

    def _draw_rows(self) -> None:
        width, height = self._drawn_at = self.size
        with using_appearance(self._appearance):
            rows = self._draw(width, height)[:height] if width and height else []
        self._rows = rows + [()] * (height - len(rows))

    def render_lines(self, crop: Region) -> list[Strip]:
        """Textual's own takes twice as long, to add borders and filters that a pane never has."""
        if self._drawn_at != self.size:
            self._draw_rows()
        rows = (self._rows[y] if y < len(self._rows) else () for y in crop.line_range)
        return [_strip(row, self._drawn_at.width, self._appearance).crop(crop.x, crop.right) for row in rows]


@lru_cache(maxsize=2048)
def _strip(row: Row, width: int, chosen: Appearance) -> Strip:
    """A strip remembers how it was cut and rendered, so a row that comes back costs next to nothing."""
    style, letters = chosen.palette.style, in_ascii if chosen.is_ascii else str
    # A name that ends in a joiner would swallow the cell after it.
    spans = fit([span._replace(text=span.text.rstrip(_JOINER)) for span in row], width)
    return Strip([Segment(letters(text), style(ink)) for text, ink, _ in spans], width).simplify()


class StagePane(Pane):
    """The stage, and the motion that passes over it.

    A map may run on over the panes to its right. They draw that part, since resizing any pane is too slow for a key.
    """

    def __init__(self, to_the_right: Sequence[Pane] = ()) -> None:
        super().__init__("stage")
        self._stage, self._to_the_right, self._runs_on = Stage(), to_the_right, False
        self._whole: Callable[[int, int], Block] = self._draw
        self._animations, self._began_s = list[Animation](), 0.0
        self._ticker: Timer | None = None

    @property
    def is_moving(self) -> bool:
        return bool(self._animations)

    def spots_of(self, sight: Sight, *, runs_on: bool = False) -> Mapping[Target, Rect]:
        """Where the cursor can rest. A key typed ahead may ask before the pane has a size."""
        width, height = self.size if self.size.area else _SMALLEST_STAGE
        return self._stage.spots(sight, width + runs_on * self._width_to_the_right(), height)

    def show_sight(self, sight: Sight, *, runs_on: bool = False) -> None:
        pictures = lru_cache(maxsize=1)(lambda width, height: self._stage.draw(sight, width, height))
        self._runs_on = runs_on
        self._whole = lambda width, height: self._in_motion(
            pictures(width + runs_on * self._width_to_the_right(), height)
        )
        self.show(lambda width, height: [cut(row, width)[0] for row in self._whole(width, height)])

    def rows_over(self, pane: Pane) -> Block:
        """The part of the picture that lies over one of the panes to the right."""
        if not (self._runs_on and self.size.area):
            return []
        start = pane.region.x - self.region.x
        return [cut(cut(row, start)[1], pane.size.width)[0] for row in self._whole(*self.size)]

    def on_resize(self) -> None:
        self._update_to_the_right()

    def _width_to_the_right(self) -> int:
        return sum(pane.size.width for pane in self._to_the_right)

    def _update_to_the_right(self) -> None:
        for pane in self._to_the_right if self._runs_on else ():
            pane._update()

    def play(self, animations: Iterable[Animation]) -> None:
        self._animations, self._began_s = list(animations), monotonic()
        if self._animations and self._ticker is None:
            self._ticker = self.app.set_interval(FRAME_S, self._tick)

    def _tick(self) -> None:
        gone_s = monotonic() - self._began_s
        self._animations = [each for each in self._animations if gone_s < each.seconds and self.is_attached]
        if self._ticker and not self._animations:
            self._ticker.stop()
            self._ticker = None
        if self.is_attached:
            self._update()
            self._update_to_the_right()

    def _in_motion(self, picture: Picture) -> Block:
        rows, gone_s = picture.rows(), monotonic() - self._began_s
        for seconds, effect in self._animations:
            rows = effect(rows, picture, min(1, gone_s / seconds))
        return rows
