"""Shows the face that the cursor is on, at whatever size there is."""

from collections.abc import Mapping

from netrunner.ui.tui.appearance import appearance
from netrunner.ui.tui.sight import Sight
from netrunner.ui.tui.stage.board import Board
from netrunner.ui.tui.stage.deck import draw_deck
from netrunner.ui.tui.stage.grid import Rect
from netrunner.ui.tui.stage.net_map import NetMap
from netrunner.ui.tui.stage.picture import Picture
from netrunner.ui.tui.targets import Target

_LEAST = 78, 6


def _at_least(width: int, height: int) -> tuple[int, int]:
    """While a terminal is being resized, the pane can be smaller than any that is shown, and is then cropped."""
    return max(_LEAST[0], width), max(_LEAST[1], height)


class Stage:
    """It keeps each system's board and the map's scroll, until the size changes."""

    def __init__(self) -> None:
        self._size = 0, 0
        self._boards: dict[object, Board] = {}
        self._maps: dict[object, NetMap] = {}
        self._last: tuple[object, Mapping[Target, Rect]] = None, {}

    def draw(self, sight: Sight, width: int, height: int) -> Picture:
        if self._size != (size := _at_least(width, height)):
            self._size, self._boards, self._maps = size, {}, {}
        picture = self._draw_face(sight)
        self._last = self._what_is_shown(sight), picture.spots
        return picture

    def spots(self, sight: Sight, width: int, height: int) -> Mapping[Target, Rect]:
        is_shown = self._size == _at_least(width, height) and self._last[0] == self._what_is_shown(sight)
        return self._last[1] if is_shown else self.draw(sight, width, height).spots

    def _what_is_shown(self, sight: Sight) -> object:
        return sight.view, appearance(), sight.cursor.face, sight.cursor.target.system

    def _draw_face(self, sight: Sight) -> Picture:
        view, face, target = sight.view, sight.cursor.face, sight.cursor.target
        if face == "deck":
            return draw_deck(view, target, *self._size)
        if face == "net":
            if appearance() not in self._maps:
                self._maps[appearance()] = NetMap(view, *self._size)
            return self._maps[appearance()].draw(view, target, sight.preview, sight.ghost)
        system = view.system(target.system)
        if (key := (system.name, system.areas, appearance())) not in self._boards:
            self._boards[key] = Board(view, system, *self._size)
        return self._boards[key].draw(view, target, sight.preview)
