"""What there is to go on with, found without opening a game."""

from pathlib import Path

from netrunner.session.home import folders, records
from netrunner.session.journal import store


def latest_save() -> Path | None:
    """The unfinished run that was played last."""
    return next((save for save in folders.saves_newest_first() if not store.has_ended(save)), None)


def being_played() -> Path | None:
    """The run that was played last, unless it is over."""
    return next((save for save in folders.saves_newest_first()[:1] if not store.has_ended(save)), None)


def is_new() -> bool:
    """Nothing has been played here."""
    return not (folders.saves_newest_first() or records.of_kind("run") or records.of_kind("drill"))
