"""Shows the face that the cursor is on, at whatever size there is."""

from collections.abc import Mapping
from typing import TypeVar

from netrunner.ui.tui.appearance import appearance
from netrunner.ui.tui.sight import Sight
from netrunner.ui.tui.stage.board import Board
from netrunner.ui.tui.stage.deck import draw_deck
from netrunner.ui.tui.stage.grid import Rect
from netrunner.ui.tui.stage.net_map import NetMap
from netrunner.ui.tui.stage.picture import Picture
from netrunner.ui.tui.stage.pins import pin_on_map
from netrunner.ui.tui.targets import Target

T = TypeVar("T")
_LEAST, _SIZES_KEPT = (78, 6), 3


def _at_least(width: int, height: int) -> tuple[int, int]:
    """While a terminal is being resized, the pane can be smaller than any that is shown, and is then cropped."""
    return max(_LEAST[0], width), max(_LEAST[1], height)


class Stage:
    """It keeps each system's board and the map, for the last few sizes: the pane changes size as it is turned over."""

    def __init__(self) -> None:
        self._boards: dict[object, dict[object, Board]] = {}
        self._maps: dict[object, NetMap] = {}
        self._last: tuple[object, Mapping[Target, Rect]] = None, {}

    def draw(self, sight: Sight, width: int, height: int) -> Picture:
        picture = self._draw_face(sight, size := _at_least(width, height))
        self._last = _what_is_shown(sight, size), picture.spots
        return picture

    def spots(self, sight: Sight, width: int, height: int) -> Mapping[Target, Rect]:
        is_shown = self._last[0] == _what_is_shown(sight, _at_least(width, height))
        return self._last[1] if is_shown else self.draw(sight, width, height).spots

    def _draw_face(self, sight: Sight, size: tuple[int, int]) -> Picture:
        view, face, target = sight.view, sight.cursor.face, sight.cursor.target
        if face == "deck":
            return draw_deck(view, target, *size)
        if face == "net":
            if (key := (size, appearance())) not in self._maps:
                self._maps = _latest(self._maps) | {key: NetMap(view, *size)}
            picture = self._maps[key].draw(view, target, sight.preview, sight.ghost)
            pin_on_map(picture, sight.pins)
            return picture
        system = view.system(target.system)
        if size not in self._boards:
            self._boards = _latest(self._boards) | {size: {}}
        boards = self._boards[size]
        if (place := (system.name, system.areas, appearance())) not in boards:
            boards[place] = Board(view, system, *size)
        return boards[place].draw(view, target, sight.preview, sight.pins)


def _latest(kept: dict[object, T]) -> dict[object, T]:
    return dict(list(kept.items())[-_SIZES_KEPT:])


def _what_is_shown(sight: Sight, size: tuple[int, int]) -> object:
    return sight.view, appearance(), sight.cursor.face, sight.cursor.target.system, size
