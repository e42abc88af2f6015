"""What a run and a career have in common: a journal, which is let go of when the game is closed."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from netrunner.session.home import folders
from netrunner.session.journal.store import Entry, Journal, SaveError


class SavedGame:
    def __init__(self, opened: Journal | None) -> None:
        self._journal, self._is_remembered = opened, False
        self.tell: Callable[[str], object] = warnings.warn
        """Is given what the player must know at once about his save. A front end puts its own here."""

    @property
    def path(self) -> Path | None:
        return self._journal.path if self._journal else None

    def close(self) -> None:
        """Raises SaveError if the file is gone, and cannot be written again."""
        if self._journal and self._journal.is_open:
            try:
                self._restore_if_lost()
            finally:
                self._journal.close()

    def _append(self, lines: list[Entry], *, sync: bool) -> None:
        self._restore_if_lost()
        if self._journal:
            self._journal.append(lines, sync=sync)

    def _note_saved(self) -> None:
        """The journal has a new file."""

    def _restore_if_lost(self) -> None:
        if (lost := self._journal) is None or lost.is_in_place:
            return
        self._journal = lost.restored(folders.other_places_for(lost.path))
        self._note_saved()
        if self._is_remembered:
            folders.remember(self._journal.path)
        self.tell(f"{lost.path} was deleted, moved or replaced. The whole game is saved again in {self.path}.")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_failure: object) -> None:
        self.close()


def create_journal(save: Path | None, lines: list[Entry]) -> Journal:
    try:
        return Journal.create(save or folders.new_save_path(), lines)
    except SaveError as error:
        if save:
            raise
        raise SaveError(f"{error} Set NETRUNNER_HOME to a folder that can take saves.") from error


@contextmanager
def reopened(save: Path) -> Iterator[tuple[Journal, list[Entry]]]:
    """It stays open, unless something goes wrong."""
    opened, lines = Journal.reopen(save)
    try:
        yield opened, lines
    except BaseException:
        opened.close()
        raise
