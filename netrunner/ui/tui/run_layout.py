"""The run screen: the board, with the controls under it, and a banner for a drill or a race."""

from netrunner.session.practice.drills import tip_for
from netrunner.text.vocabulary import reword
from netrunner.text.words import duration
from netrunner.ui.tui.board import Board
from netrunner.ui.tui.menus.menu import MOST_CHOICES
from netrunner.ui.tui.panes.controls import LEAST_LOG, controls
from netrunner.ui.tui.panes.race import RaceBanner
from netrunner.ui.tui.prompt import Prompt
from netrunner.ui.tui.rows import Block, filled, indented, inked, wrapped
from netrunner.ui.tui.run_ui import RunUI

_CAPTION_AND_KEYS, _BANNER_ROWS = 2, 2


class RunLayout:
    def __init__(self, ui: RunUI) -> None:
        self._ui = ui
        self._board = Board(ui.cursor, ui.view)
        self._race = RaceBanner(ui.game) if ui.game.race else None

    def draw(self, width: int, height: int, prompt: Prompt | None, caption: str = "") -> Block:
        """A drill's banner says `caption`, if there is one."""
        self._board.show(self._ui.view, self._race.ghost_at() if self._race else None)
        below = min(15, 8 + (height - 24) // 4)
        self._ui.most_choices = min(MOST_CHOICES, below - LEAST_LOG)
        banner = self._race.draw(width) if self._race else self._drill_banner(width, caption)
        return [
            *self._board.draw(width, height, banner, below + _CAPTION_AND_KEYS),
            *controls(self._ui, prompt, width, below),
        ]

    def _drill_banner(self, width: int, caption: str) -> Block:
        if (drill := self._ui.drill) is None:
            return []
        par = "" if drill.tips else f" Par {duration(drill.par_ms)}."
        lines = wrapped(caption or reword(tip_for(drill, self._ui.view)) + par, width - 2, "bright")
        # A module's names may be longer than those that the lesson was written with.
        height = max(_BANNER_ROWS, min(len(lines), _BANNER_ROWS + 1))
        return [inked(row, "picked") for row in filled(indented(lines), width, height)]
