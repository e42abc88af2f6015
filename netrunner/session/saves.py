"""What there is to go on with, found without opening a game."""

from pathlib import Path
from typing import TYPE_CHECKING

from netrunner.session.game import Game
from netrunner.session.home import folders, records
from netrunner.session.journal import store
from netrunner.session.recording import is_career
from netrunner.session.saved_game import reopened


def latest_save() -> Path | None:
    """The unfinished run that was played last."""
    return next((save for save in folders.saves_newest_first() if not store.has_ended(save)), None)


def being_played() -> Path | None:
    """The run that was played last, unless it is over."""
    return next((save for save in folders.saves_newest_first()[:1] if not store.has_ended(save)), None)


def is_new() -> bool:
    """Nothing has been played here."""
    return not (folders.saves_newest_first() or records.of_kind("run") or records.of_kind("drill"))


if TYPE_CHECKING:
    from netrunner.session.career_game import CareerGame


def resume(save: Path) -> "Game | CareerGame":
    with reopened(save) as (opened, lines):
        if not is_career(lines):
            return Game.resumed(save, opened, lines)
        from netrunner.session.career_game import CareerGame

        return CareerGame.resumed(save, opened, lines)
