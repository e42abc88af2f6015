"""Finished runs, one line of the records each. The recordings are the truth, and these lines only an index of them."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from hashlib import blake2b
from pathlib import Path
from urllib.parse import quote, unquote

from netrunner.challenge import tries
from netrunner.challenge.splits import Split
from netrunner.challenge.tapes import Tape, shown
from netrunner.content.convert import converter
from netrunner.narration.words import printable
from netrunner.storage import folders, journal, records
from netrunner.storage.damage import MISSHAPEN
from netrunner.storage.journal import SaveError
from netrunner.values import frozen

OWN, FRIENDS = "saves", "friends"
YOU = "you"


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

    @property
    def is_own(self) -> bool:
        return self.file.startswith(OWN)

    @property
    def who(self) -> str:
        return YOU if self.is_own else printable(unquote(self.file.partition("/")[2].rpartition("-")[0]))

    @property
    def path(self) -> Path:
        return folders.home() / (OWN if self.is_own else FRIENDS) / Path(self.file).name


def note_own(tape: Tape, path: Path) -> None:
    """A run that was saved elsewhere is copied home, so that the records can always be built again."""
    with suppress(SaveError, OSError):
        if path.resolve().parent != (folders.home() / OWN).resolve() or path.suffix != ".jsonl":
            if tape.code is None or tape.is_practice:
                return
            journal.copy(path, path := folders.new_save_path())
        records.add("run", **converter.unstructure(_result(tape, OWN, path)))


def add_friend(tape: Tape, path: Path, name: str) -> Result:
    """Raises SaveError. The same run again replaces itself."""
    digest = blake2b(repr((tape.reel.header, [each.action for each in tape.reel.frames])).encode(), digest_size=6)
    same = (folders.home() / FRIENDS).glob(f"*-{digest.hexdigest()}.jsonl")
    # A dot is spelt out too, since Windows takes `con.anything` for a device.
    stem = quote(name, safe="").replace(".", "%2E")
    kept = next(same, folders.home() / FRIENDS / f"{stem}-{digest.hexdigest()}.jsonl")
    journal.copy(path, kept)
    result = _result(tape, FRIENDS, kept)
    records.add("run", **converter.unstructure(result))
    return result


def indexed() -> dict[str, Result]:
    """By file. The last line for each counts."""
    found = {}
    for record in records.of_kind("run"):
        with suppress(*MISSHAPEN):
            found[record["file"]] = shown.structure(record, Result)
    return found


def catch_up(
    *, afresh: bool = False, tell: Callable[[float], None] = lambda _share: None, read: Callable[[Tape], None]
) -> tuple[list[Result], list[str]]:
    """Every result, oldest first, and what is wrong with each recording that was skipped.

    It reads the finished recordings that the index lacks, or all of them `afresh`. `read` is shown each of your own.
    """
    known, skipped = indexed(), []
    home = folders.home()
    lacking = (
        (folder, home / folder / name) for folder, name in _recordings() if afresh or f"{folder}/{name}" not in known
    )
    unread = [(folder, path) for folder, path in lacking if afresh or not _is_under_way(path)]
    for done, (folder, path) in enumerate(unread):
        tell(done / len(unread))
        try:
            tape = Tape.open(path)
            result = _result(tape, folder, path) if tape.outcome else None
        except (SaveError, OSError) as error:
            skipped.append(printable(str(error)))
            continue
        if folder == OWN:
            tries.note(tape.options)
            read(tape)
        if result and known.get(result.file) != result:
            known[result.file] = result
            records.add("run", **converter.unstructure(result))
    return sorted(known.values(), key=lambda result: (result.when, result.file)), skipped


def _is_under_way(path: Path) -> bool:
    return path.is_file() and journal.last_type(path) in ("checkpoint", "step", "rewind")


def _recordings() -> Iterator[tuple[str, str]]:
    for folder in (OWN, FRIENDS):
        with suppress(OSError):
            names = sorted(entry.name for entry in os.scandir(folders.home() / folder))
            yield from ((folder, name) for name in names if name.endswith(".jsonl"))


def _result(tape: Tape, folder: str, path: Path) -> Result:
    outcome, race, file = tape.outcome, tape.race, f"{folder}/{path.name}"
    assert outcome is not None
    when = race.started if race else datetime.fromtimestamp(path.stat().st_mtime, UTC).isoformat(timespec="seconds")
    if tape.code is None or tape.is_practice:
        return Result(file, None, when, outcome.result, None)
    figures = outcome.ranked_ms if outcome.ranked else None, outcome.clean, tape.is_blind, tape.real_ms
    return Result(
        file, tape.code.text, when, outcome.result, *figures, race.daily if race else None, tuple(tape.splits.all)
    )
