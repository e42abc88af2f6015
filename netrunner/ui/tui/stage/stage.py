"""Shows the face that the cursor is on, at whatever size there is."""

from netrunner.protocol.view import View
from netrunner.ui.tui.appearance import appearance
from netrunner.ui.tui.sight import Sight
from netrunner.ui.tui.preview import Preview
from netrunner.ui.tui.stage.board import Board
from netrunner.ui.tui.stage.deck import draw_deck
from netrunner.ui.tui.stage.net_map import NetMap
from netrunner.ui.tui.stage.picture import Picture


class Stage:
    """It keeps each system's board and the map's scroll, until the size or the appearance changes."""

    def __init__(self) -> None:
        self._made_for: object = None

    def draw(self, sight: Sight, width: int, height: int) -> Picture:
        view, cursor = sight.view, sight.cursor
        if self._made_for != (width, height, appearance()):
            self._made_for, self._boards, self._map = (width, height, appearance()), dict[str, Board](), NetMap(width, height)
        target = cursor.target
        if cursor.face == "deck":
            return draw_deck(view, target, width, height)
        if cursor.face == "net":
            return self._map.draw(view, target, sight.preview, sight.ghost)
        system = view.system(target.system)
        if (board := self._boards.get(system.name)) is None or board.areas != system.areas:
            board = self._boards[system.name] = Board(view, system, width, height)
        return board.draw(view, target, sight.preview)
