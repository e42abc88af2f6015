"""Going on with a save, whether it holds a run or a career."""

from pathlib import Path
from typing import TYPE_CHECKING

from netrunner.host.game import Game
from netrunner.host.keeping import reopened
from netrunner.host.recording import is_career

if TYPE_CHECKING:
    from netrunner.host.careers import CareerGame


def resume(save: Path) -> "Game | CareerGame":
    with reopened(save) as (opened, lines):
        if not is_career(lines):
            return Game.resumed(save, opened, lines)
        from netrunner.host.careers import CareerGame

        return CareerGame.resumed(save, opened, lines)
