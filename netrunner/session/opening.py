"""Going on with a save, whether it holds a run or a career."""

from pathlib import Path
from typing import TYPE_CHECKING

from netrunner.session.game import Game
from netrunner.session.keeping import reopened
from netrunner.session.recording import is_career

if TYPE_CHECKING:
    from netrunner.session.careers import CareerGame


def resume(save: Path) -> "Game | CareerGame":
    with reopened(save) as (opened, lines):
        if not is_career(lines):
            return Game.resumed(save, opened, lines)
        from netrunner.session.careers import CareerGame

        return CareerGame.resumed(save, opened, lines)
