"""Finished runs, one line of the records each. The recordings are the truth, and these lines only an index of them."""

import re
from collections.abc import Hashable
from contextlib import suppress
from datetime import UTC, datetime
from hashlib import blake2b
from pathlib import Path
from urllib.parse import quote, unquote

from attrs import evolve, frozen

from netrunner.content.convert import converter
from netrunner.core.text import printable
from netrunner.session.home import folders, records
from netrunner.session.journal import store
from netrunner.session.journal.damage import MISSHAPEN
from netrunner.session.journal.store import SaveError
from netrunner.session.racing.splits import Split
from netrunner.session.racing.tapes import Race, Tape, shown

OWN, FRIENDS = "saves", "friends"
YOU = "you"
_AFTER_THE_NAME = re.compile(r"(-[0-9a-f]{12})?\.jsonl$")


@frozen
class Result:
    file: str
    """Within the home folder."""
    code: str | None
    """None for a run that counts towards nothing: practice, a scenario, an edited kit."""
    when: str
    result: str
    ranked_ms: int | None
    clean: bool = False
    blind: bool = False
    real_ms: int | None = None
    daily: str | None = None
    splits: tuple[Split, ...] = ()
    verified: bool = False
    """It was played here, or has been played again under its own rules."""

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

    def holds(self, tape: Tape) -> bool:
        """Whether its file is there, and is that very run."""
        with suppress(SaveError):
            return _digest(Tape.open(self.path)) == _digest(tape)
        return False

    def is_copy_of(self, other: "Result", tape: Tape) -> bool:
        """`tape` is the other's. A race is known by the millisecond of its start, even when its file is gone."""
        return self.identity == other.identity and (self.is_race or self.holds(tape))


def _digest(tape: Tape) -> str:
    played = tape.reel.header, [each.action for each in tape.reel.frames]
    return blake2b(repr(played).encode(), digest_size=6).hexdigest()


def result_of(tape: Tape, folder: str, path: Path, *, verified: bool) -> Result:
    outcome, race, file = tape.outcome, tape.race, f"{folder}/{path.name}"
    assert outcome is not None
    when = race.started if race else datetime.fromtimestamp(path.stat().st_mtime, UTC).isoformat(timespec="seconds")
    if tape.code is None or tape.is_practice:
        return Result(file, None, when, outcome.result, None, verified=verified)
    figures = outcome.ranked_ms if outcome.ranked else None, outcome.clean, tape.is_blind, tape.real_ms
    daily, splits = race.daily if race else None, tuple(tape.splits.all)
    return Result(file, tape.code.text, when, outcome.result, *figures, daily, splits, verified)


def note(result: Result) -> None:
    records.add("run", **converter.unstructure(result))


def remove(result: Result) -> None:
    records.add("run", file=result.file, removed=True)


def note_own(tape: Tape, path: Path) -> None:
    """A run that was saved elsewhere is copied home, so that the records can always be built again."""
    with suppress(SaveError, OSError):
        if path.resolve().parent != (folders.home() / OWN).resolve() or path.suffix != ".jsonl":
            if tape.code is None or tape.is_practice:
                return
            store.copy(path, path := folders.new_save_path())
        note(result_of(tape, OWN, path, verified=True))


def keep_friends_run(tape: Tape, path: Path, name: str) -> Result:
    """Keeps a copy of a recording that has been verified. Raises SaveError."""
    # A dot is spelt out too, since Windows takes `con.anything` for a device.
    stem = quote(name, safe="").replace(".", "%2E")
    store.copy(path, kept := folders.home() / FRIENDS / f"{stem}-{_digest(tape)}.jsonl")
    note(result := result_of(tape, FRIENDS, kept, verified=True))
    return result


def indexed() -> dict[str, Result]:
    """By file. The last line for each counts."""
    found = dict[str, Result]()
    for record in records.of_kind("run", file=str):
        if record.get("removed"):
            found.pop(record["file"], None)
            continue
        with suppress(*MISSHAPEN):
            found[record["file"]] = evolve(shown.structure(record, Result), file=record["file"])
    return found


def has_ended(race: Race) -> bool:
    """In any file of this home."""
    return any(each.when == race.started for each in indexed().values())
