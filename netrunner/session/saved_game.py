"""What a run and a career have in common: a journal on disk, and the same lines as a `Replay`."""

import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from netrunner.session.home import folders
from netrunner.session.journal.lines import JournalLine, to_entry
from netrunner.session.journal.store import Journal
from netrunner.session.loading import SaveError
from netrunner.session.replay import Replay
from netrunner.text.narration import NarratedEvent


class SavedGame:
    def __init__(self, replay: Replay, journal: Journal | None) -> None:
        self.replay, self.options = replay, replay.options
        self._journal, self._is_remembered = journal, False
        self.news: tuple[NarratedEvent, ...] = replay.frames[-1].line.events
        """The events of the last step."""
        self.notice = ""
        """What to tell the player as the game opens."""
        self.warn: Callable[[str], object] = warnings.warn
        """Called with what the player must know at once about his save. A front end puts its own here."""

    @property
    def path(self) -> Path | None:
        return self._journal.path if self._journal else None

    def saved(self, save: Path | None) -> Self:
        """Gives an unsaved game a new file: `save`, or one in the home folder. Raises SaveError."""
        try:
            self._journal = Journal.create(save or folders.new_save_path(), self.replay.entries)
        except SaveError as error:
            if save:
                raise
            raise SaveError(f"{error} Set NETRUNNER_HOME to a folder that can take saves.") from error
        self._on_saved()
        return self

    def remember(self) -> None:
        """Makes this a game of the player's own: a bare `resume` can find it, and it goes in the records."""
        if self.path:
            folders.remember(self.path)
            self._is_remembered = True

    def close(self) -> None:
        """Raises SaveError if the file is gone, and cannot be written again."""
        if self._journal and self._journal.is_open:
            try:
                self._restore_if_lost()
            finally:
                self._journal.close()

    def _append(self, lines: Sequence[JournalLine], *, sync: bool) -> None:
        entries, events_before = list(map(to_entry, lines)), len(self.replay.events)
        self._restore_if_lost()
        if self._journal:
            self._journal.append(entries, sync=sync)
        self.replay.extend(entries)
        self.news = tuple(self.replay.events[events_before:])
        self._on_saved()

    def _on_saved(self) -> None:
        """Called when the journal has new lines, or a new file."""

    def _restore_if_lost(self) -> None:
        if (lost := self._journal) is None or lost.is_in_place:
            return
        self._journal = lost.restored(folders.other_places_for(lost.path))
        self._on_saved()
        if self._is_remembered:
            folders.remember(self._journal.path)
        self.warn(f"{lost.path} was deleted, moved or replaced. The whole game is saved again in {self.path}.")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_failure: object) -> None:
        self.close()


@contextmanager
def reopened(save: Path) -> Iterator[tuple[Replay, Journal]]:
    """The journal stays open afterwards, unless something goes wrong."""
    journal, entries = Journal.reopen(save)
    try:
        yield Replay.playable(save, entries), journal
    except BaseException:
        journal.close()
        raise
