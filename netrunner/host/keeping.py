"""What a run and a career have in common: a journal, which is let go of when the game is closed."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from netrunner.storage import folders
from netrunner.storage.journal import Entry, Journal, SaveError


class Kept:
    _journal: Journal | None

    @property
    def path(self) -> Path | None:
        return self._journal.path if self._journal else None

    def close(self) -> None:
        if self._journal:
            self._journal.close()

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
