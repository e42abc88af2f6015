"""Finding a save to go on with, and opening it."""

from pathlib import Path

from netrunner.session.career_game import CareerGame
from netrunner.session.game import Game
from netrunner.session.home import folders
from netrunner.session.journal import store
from netrunner.session.practice import drills
from netrunner.session.racing import results
from netrunner.session.saved_game import reopened


def latest_save() -> Path | None:
    """The unfinished run that was played last."""
    return next((save for save in folders.saves_newest_first() if not store.has_ended(save)), None)


def being_played() -> Path | None:
    """The run that was played last, unless it is over."""
    return next((save for save in folders.saves_newest_first()[:1] if not store.has_ended(save)), None)


def is_new() -> bool:
    """Whether nothing has been played in this home."""
    return not (folders.saves_newest_first() or results.indexed() or drills.best_times())


def resume(save: Path) -> Game | CareerGame:
    with reopened(save) as (replay, journal):
        return (CareerGame if replay.options.career else Game).resumed(replay, journal)
