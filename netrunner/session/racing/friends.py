"""Adding a friend's recording to the table of its code."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from netrunner.core.text import printable
from netrunner.session import indexing
from netrunner.session.indexing import UnrankedError
from netrunner.session.racing import results
from netrunner.session.racing.results import FRIENDS, Result
from netrunner.session.racing.tapes import MOST_NAME, Tape


def add(path: Path, name: str | None = None) -> Result:
    """A run that is already listed takes the new name, if one is given. Raises UnrankedError or SaveError."""
    indexing.check_valid(path)
    indexing.check_ranked_win(tape := Tape.open(path))
    found = results.result_of(tape, FRIENDS, path, verified=True)
    table = [each for each in indexing.all_results()[0] if each.code == found.code]
    twins = [each for each in table if each.is_copy_of(found, tape)]
    if any(each.is_own for each in twins):
        raise UnrankedError("it is your own run, and is already in the table")
    name = name or (twins[0].who if twins else _unused_name(path, {each.who.casefold() for each in table}))
    added = results.add_friend(tape, path, name.strip())
    for twin in (each for each in twins if each.file != added.file):
        results.remove(twin)
        with suppress(OSError):
            if not twin.path.samefile(added.path):
                twin.path.unlink()
    return added


def _unused_name(path: Path, taken: set[str]) -> str:
    """Many friends call their file the same, and a table shows only the best run under each name."""
    stem = printable(path.stem).strip()
    endings = (f" {number}" if number > 1 else "" for number in count(1))
    names = (stem[: MOST_NAME - len(ending)] + ending for ending in endings)
    return next(name for name in names if name.casefold() not in taken)
