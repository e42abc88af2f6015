"""Brings the records up to date with the home's recordings, and adds friends'. Only a verified recording counts."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from attrs import evolve

from netrunner.core.text import printable
from netrunner.rules import version
from netrunner.session import hall_of_fame
from netrunner.session.home import folders, records
from netrunner.session.journal import store
from netrunner.session.loading import SaveError
from netrunner.session.practice import drills
from netrunner.session.racing import results, seen_nets
from netrunner.session.racing.codes import Code, CodeError
from netrunner.session.racing.pacing import MOST_NAME
from netrunner.session.racing.results import FRIENDS, OWN, Result
from netrunner.session.replay import Replay
from netrunner.session.verify import verify


class UnrankedError(Exception):
    """The message says why a recording has no place in a table."""


def all_results(
    *, afresh: bool = False, on_progress: Callable[[float], None] = lambda _share: None
) -> tuple[list[Result], list[str]]:
    """Every result, oldest first, and what is wrong with each recording that was skipped.

    It reads the finished recordings that the records lack, or all of them `afresh`.
    """
    index, skipped = _Index(), []
    if afresh:
        index.drop_friends_without_files()
    unread = [(folder, path) for folder, path in _recordings() if afresh or index.lacks(folder, path)]
    for done, (folder, path) in enumerate(unread):
        on_progress(done / len(unread))
        try:
            index.read(folder, path)
        except UnrankedError as error:
            skipped.append(f"{path}: {error}.")
        except (SaveError, OSError) as error:
            skipped.append(str(error))
    records.add_new("try", *index.sightings)
    return sorted(index.rows.values(), key=lambda result: (result.when, result.file)), skipped


def check_valid(path: Path) -> None:
    """Raises UnrankedError, or SaveError if it cannot be read at all."""
    verdict = verify(path)
    if not verdict.is_readable:
        raise SaveError(verdict.reason)
    if not verdict.valid:
        raise UnrankedError(verdict.reason.rstrip("."))


def check_ranked_win(replay: Replay) -> None:
    """Raises UnrankedError unless a friend's run may go in a table."""
    if replay.outcome is None or replay.outcome.result != "won":
        raise UnrankedError("it is not a finished win")
    if replay.code is None:
        raise UnrankedError("a scenario, a career or an added mod has no code")
    if not replay.outcome.ranked:
        raise UnrankedError("it is practice, or had a hint or a rewind")


class _Index:
    def __init__(self) -> None:
        self.rows = results.indexed()
        self.sightings = list[seen_nets.NetSighting]()
        self._by_identity = defaultdict[Hashable, list[Result]](list)
        for row in self.rows.values():
            self._by_identity[row.identity].append(row)

    def lacks(self, folder: str, path: Path) -> bool:
        if row := self.rows.get(f"{folder}/{path.name}"):
            # Release 0.1 listed whatever lay among the friends' files.
            return not (row.is_own or row.verified or _has_other_rules(row))
        return not (path.is_file() and store.last_type(path) in ("checkpoint", "step", "rewind"))

    def drop_friends_without_files(self) -> None:
        for row in [row for row in self.rows.values() if not row.is_own and not row.path.is_file()]:
            self._drop(row)

    def read(self, folder: str, path: Path) -> None:
        row = self.rows.get(f"{folder}/{path.name}")
        if folder == OWN:
            self._read_own(path, row)
        elif row is None or not _has_other_rules(row):
            try:
                self._read_friends(path, row)
            except (UnrankedError, SaveError):
                self._drop(row)
                raise

    def _read_friends(self, path: Path, row: Result | None) -> None:
        check_ranked_win(replay := Replay.open(path))
        found = results.result_of(replay, FRIENDS, path, verified=True)
        if twin := self._twin_of(found, replay):
            raise UnrankedError("it is your own run" if twin.is_own else f"it is already listed, as {twin.who}")
        if not _says_the_same(row, found):
            check_valid(path)
        self._keep(found)

    def _read_own(self, path: Path, row: Result | None) -> None:
        """A run under older rules is taken on trust: its code is not one that can be raced for a rank today."""
        replay = Replay.open(path)
        self.sightings += seen_nets.sightings(replay)
        if replay.outcome is None:
            return
        found = results.result_of(replay, OWN, path, verified=True)
        if not 1 <= replay.header.rules <= version.RULES_VERSION:
            raise UnrankedError(f"it names rules version {replay.header.rules}, which this game does not know")
        if replay.header.rules != version.RULES_VERSION:
            found = evolve(found, verified=_says_the_same(row, found))
        elif not _says_the_same(row, found):
            self._check_own(path, row, found)
        if found.is_race and (twin := self._twin_of(found, replay)):
            if twin.holds(replay):
                raise UnrankedError(f"it is a copy of {twin.path}")
            self._drop(twin)
        self._keep(found)
        if replay.options.career:
            hall_of_fame.enter(replay)
        else:
            drills.note_drill(replay)

    def _check_own(self, path: Path, row: Result | None, found: Result) -> None:
        """Your row outlasts damage to its file, unless it was made from the file as it is now."""
        try:
            check_valid(path)
        except UnrankedError:
            if row and row.code and row.identity == found.identity:
                self._drop(row)
            raise

    def _twin_of(self, result: Result, replay: Replay) -> Result | None:
        alike = (row for row in self._by_identity[result.identity] if self.rows.get(row.file) == row)
        return next((row for row in alike if row.file != result.file and row.is_copy_of(result, replay)), None)

    def _keep(self, result: Result) -> None:
        if self.rows.get(result.file) != result:
            results.note(result)
            self.rows[result.file] = result
            self._by_identity[result.identity].append(result)

    def _drop(self, row: Result | None) -> None:
        if row:
            results.remove(self.rows.pop(row.file))


def _says_the_same(row: Result | None, found: Result) -> bool:
    """Whether `found` matches a row that has been verified, so that the file need not be played again."""
    return row is not None and evolve(row, when=found.when) == found


def _has_other_rules(row: Result) -> bool:
    with suppress(CodeError):
        return not Code.parse(row.code or "").is_current
    return False


def _recordings() -> Iterator[tuple[str, Path]]:
    for folder in (OWN, FRIENDS):
        with suppress(OSError):
            yield from ((folder, path) for path in sorted((folders.home() / folder).glob("*.jsonl"), key=str))


def add_friend(path: Path, name: str | None = None) -> Result:
    """A run that is already listed takes the new name, if one is given. Raises UnrankedError or SaveError."""
    check_valid(path)
    check_ranked_win(replay := Replay.open(path))
    found = results.result_of(replay, FRIENDS, path, verified=True)
    table = [each for each in all_results()[0] if each.code == found.code]
    twins = [each for each in table if each.is_copy_of(found, replay)]
    if any(each.is_own for each in twins):
        raise UnrankedError("it is your own run, and is already in the table")
    name = name or (twins[0].who if twins else _unused_name(path, {each.who.casefold() for each in table}))
    added = results.keep_friends_run(replay, path, name.strip())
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
