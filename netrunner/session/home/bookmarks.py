"""For each race begun in this home: which file is the original, and how far it has got."""

import json
from contextlib import suppress
from pathlib import Path

from attrs import asdict, frozen

from netrunner.content.convert import converter
from netrunner.session.home import folders
from netrunner.session.home.folders import write_atomically
from netrunner.session.journal.store import Journal
from netrunner.session.loading import InvalidDataError, SaveError, structure


@frozen
class Bookmark:
    file: str
    """Relative to the home, if it lies there."""
    lines: int
    sum: int


def note(journal: Journal) -> None:
    """A bookmark that falls behind costs the race nothing, so a failure to write is ignored."""
    with suppress(OSError):
        bookmark = Bookmark(_name(journal.path), len(journal.sums), journal.sums[-1])
        write_atomically(_path(journal.sums[0]), json.dumps(asdict(bookmark)).encode())


def is_original(journal: Journal) -> bool | None:
    """False for a copy, or a file that has been cut short. None if this home has no bookmark for that race."""
    if (bookmark := _read(journal.sums[0])) is None:
        return None
    has_every_line = journal.sums[bookmark.lines - 1 : bookmark.lines] == [bookmark.sum]
    return has_every_line and not _is_another_file_of(journal, folders.home() / bookmark.file)


def points_away_from(path: Path) -> bool:
    """Whether the race in that file is kept in another."""
    with suppress(SaveError):
        return (bookmark := _read(Journal.first_sum(path))) is not None and bookmark.file != _name(path)
    return False


def _read(header_sum: int) -> Bookmark | None:
    with suppress(OSError, ValueError, InvalidDataError):
        return structure(json.loads(_path(header_sum).read_bytes()), Bookmark, converter)
    return None


def _is_another_file_of(journal: Journal, path: Path) -> bool:
    """Whether `path` holds the same race in another file."""
    with suppress(OSError, SaveError):
        return not path.samefile(journal.path) and Journal.first_sum(path) == journal.sums[0]
    return False


def _path(header_sum: int) -> Path:
    """The header's sum covers the code and the millisecond of the start."""
    return folders.home() / "races" / f"{header_sum:08x}.json"


def _name(save: Path) -> str:
    path, home = save.resolve(), folders.home().resolve()
    return str(path.relative_to(home) if path.is_relative_to(home) else path)
