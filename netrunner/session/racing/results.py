"""The records' line for each finished run, and the standings: bests, tables and the daily's streak.

The recordings are the truth, and these lines are only an index of them.
"""

import re
from collections.abc import Hashable, Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from functools import cached_property
from hashlib import blake2b
from pathlib import Path
from urllib.parse import quote, unquote

from attrs import frozen

from netrunner.core.text import printable
from netrunner.session.home import folders, records
from netrunner.session.journal import store
from netrunner.session.journal.lines import Split
from netrunner.session.loading import RawText, SaveError, stored
from netrunner.session.racing import splits
from netrunner.session.replay import Replay

OWN, FRIENDS = "saves", "friends"
YOU = "you"
_AFTER_THE_NAME = re.compile(r"(-[0-9a-f]{12})?\.jsonl$")


@frozen
class Result:
    file: RawText
    """Within the home folder."""
    code: str | None
    """None for a run that counts towards nothing: practice, a scenario, an added mod."""
    when: str
    result: str
    ranked_ms: int | None
    clean: bool = False
    blind: bool = False
    real_ms: int | None = None
    daily: str | None = None
    splits: tuple[Split, ...] = ()
    verified: bool = False
    """Whether it was played here, or has been played again under its own rules."""

    @property
    def is_own(self) -> bool:
        return self.file.startswith(OWN)

    @property
    def who(self) -> str:
        if self.is_own:
            return YOU
        name = printable(unquote(_AFTER_THE_NAME.sub("", self.path.name)))
        return f"{name} (a friend)".strip() if name.casefold() in (YOU, "") else name

    @property
    def path(self) -> Path:
        return folders.home() / (OWN if self.is_own else FRIENDS) / Path(self.file).name

    @property
    def identity(self) -> Hashable:
        """The same for every copy of a recording. Outside a race, another run may share it: see `holds`."""
        return self.code, self.ranked_ms, self.splits, self.real_ms, self.when if self.is_race else None

    @property
    def is_race(self) -> bool:
        return self.real_ms is not None

    def holds(self, replay: Replay) -> bool:
        """Whether its file is there, and is that very run."""
        with suppress(SaveError):
            return _digest(Replay.open(self.path)) == _digest(replay)
        return False

    def is_copy_of(self, other: "Result", replay: Replay) -> bool:
        """`replay` is the other's. A race is known by the millisecond of its start, even when its file is gone."""
        return self.identity == other.identity and (self.is_race or self.holds(replay))


@frozen
class Removal:
    """A line that takes a file's result out of the records."""

    file: RawText
    removed: bool


stored.register_structure_hook(
    Result | Removal, lambda data, _kind: stored.structure(data, Removal if data.get("removed") else Result)
)


def _digest(replay: Replay) -> str:
    played = replay.entries[0], [each.action for each in replay.frames]
    return blake2b(repr(played).encode(), digest_size=6).hexdigest()


def result_of(replay: Replay, folder: str, path: Path, *, verified: bool) -> Result:
    outcome, race, file = replay.outcome, replay.race, RawText(f"{folder}/{path.name}")
    assert outcome is not None
    when = race.started if race else datetime.fromtimestamp(path.stat().st_mtime, UTC).isoformat(timespec="seconds")
    if replay.code is None or replay.is_practice:
        return Result(file, None, when, outcome.result, None, verified=verified)
    figures = outcome.ranked_ms if outcome.ranked else None, outcome.clean, replay.is_blind, replay.real_ms
    daily, splits = race.daily if race else None, tuple(replay.splits.all)
    return Result(file, replay.code.text, when, outcome.result, *figures, daily, splits, verified)


def note(result: Result) -> None:
    records.add("run", result)


def remove(result: Result) -> None:
    records.add("run", Removal(result.file, removed=True))


def note_own(replay: Replay, path: Path) -> None:
    """A run that was saved elsewhere is copied home, so that the records can always be built again."""
    with suppress(SaveError, OSError):
        if path.resolve().parent != (folders.home() / OWN).resolve() or path.suffix != ".jsonl":
            if replay.code is None or replay.is_practice:
                return
            store.copy(path, path := folders.new_save_path())
        note(result_of(replay, OWN, path, verified=True))


def keep_friends_run(replay: Replay, path: Path, name: str) -> Result:
    """Keeps a copy of a recording that has been verified. Raises SaveError."""
    # A dot is spelt out too, since Windows takes `con.anything` for a device.
    stem = quote(name, safe="").replace(".", "%2E")
    store.copy(path, kept := folders.home() / FRIENDS / f"{stem}-{_digest(replay)}.jsonl")
    note(result := result_of(replay, FRIENDS, kept, verified=True))
    return result


def indexed() -> dict[str, Result]:
    """By file. The last line for each counts."""
    found = dict[str, Result]()
    for record in records.read("run", Result | Removal):  # type: ignore[arg-type]
        if isinstance(record, Removal):
            found.pop(record.file, None)
        else:
            found[record.file] = record
    return found


CATEGORIES = ("any", "clean")


@frozen(slots=False)
class Standing:
    code: str
    results: tuple[Result, ...] = ()
    """Oldest first, friends' included."""

    @cached_property
    def own(self) -> list[Result]:
        return [each for each in self.results if each.is_own]

    @cached_property
    def wins(self) -> list[Result]:
        """The fastest first; and of two as fast, the earlier."""
        return sorted((each for each in self.results if each.ranked_ms), key=lambda each: each.ranked_ms or 0)

    def best(self, category: str = "any", *, blind: bool | None = None) -> Result | None:
        """Your own best."""
        return next((each for each in self.table(category, blind=blind) if each.is_own), None)

    def table(self, category: str = "any", *, blind: bool | None = None) -> list[Result]:
        """Each racer's best, the fastest first."""
        bests: dict[tuple[bool, str], Result] = {}
        for each in self.wins:
            if (each.clean or category == "any") and blind in (None, each.blind):
                bests.setdefault((each.is_own, each.who), each)
        return list(bests.values())

    @cached_property
    def best_segments(self) -> dict[str, int]:
        """The best time for each segment, from all of your runs, the lost ones too."""
        every = (pair for each in self.own for pair in splits.segments(each.splits).items())
        return dict(sorted(every, key=lambda pair: -pair[1]))


def by_code(results: Iterable[Result]) -> dict[str, Standing]:
    """The code that was raced last comes first."""
    grouped: dict[str, list[Result]] = {}
    for each in results:
        if each.code:
            grouped[each.code] = grouped.pop(each.code, [])
            grouped[each.code].append(each)
    return {code: Standing(code, tuple(own)) for code, own in reversed(grouped.items())}


@frozen
class Streak:
    days: int
    longest: int


def streak(results: Iterable[Result], today: date) -> Streak:
    """Days in a row whose daily was won in a run begun on that day. Today cannot break it yet."""
    lengths: dict[date, int] = {}
    on_time = (each.daily for each in results if each.is_own and each.ranked_ms and each.daily == each.when[:10])
    for text in sorted(filter(None, on_time)):
        with suppress(ValueError, OverflowError):
            day = date.fromisoformat(text)
            lengths[day] = 1 + lengths.get(day - timedelta(1), 0)
    return Streak(lengths.get(today) or lengths.get(today - timedelta(1), 0), max(lengths.values(), default=0))
