"""Where files live, and writing them safely through a full disk, a kill, or another process."""

import os
import sys
from contextlib import suppress
from datetime import datetime
from io import FileIO
from itertools import count
from pathlib import Path

from filelock import lock_descriptor
from platformdirs import user_data_path

_LAST_PLAYED = "last-played"


def home() -> Path:
    chosen = os.environ.get("NETRUNNER_HOME")
    return Path(chosen) if chosen else user_data_path("netrunner", appauthor=False)


def new_save_path() -> Path:
    return _unused(home() / "saves", ".jsonl")


def other_places_for(save: Path) -> list[Path]:
    """For a game whose own file name has been taken: beside that file, or else among the saves."""
    beside = (save.with_name(f"{save.stem}-{number}{save.suffix}") for number in count(1))
    return [next(path for path in beside if not os.path.lexists(path)), new_save_path()]


def remember(save: Path) -> None:
    """Makes a save the newest, wherever it is kept. A run does not need this, so a failure is ignored."""
    with suppress(OSError):
        os.utime(save)
        write_atomically(home() / _LAST_PLAYED, os.fsencode(save.resolve()))


def saves_newest_first() -> list[Path]:
    """Leaves out any that is empty, since its game is only now starting, or was killed as it did."""
    saves: list[Path] = []
    with suppress(OSError):
        saves += (home() / "saves").glob("*.jsonl")
    with suppress(OSError):
        saves.append(Path(os.fsdecode((home() / _LAST_PLAYED).read_bytes())))
    played_ns = {}
    for save in saves:
        with suppress(OSError):
            if save.is_file() and save.stat().st_size:
                played_ns[save] = save.stat().st_mtime_ns
    return sorted(played_ns, key=played_ns.__getitem__, reverse=True)


def write_new(folder: str, text: str) -> Path:
    """Writes a text file, named after the time, in a folder of the home."""
    write_atomically(path := _unused(home() / folder, ".txt"), text.encode(errors="backslashreplace"))
    return path


def _unused(folder: Path, suffix: str) -> Path:
    stem = f"{datetime.now():%Y%m%d-%H%M%S}-{os.getpid()}"
    paths = (folder / f"{stem}{f'-{number}' if number else ''}{suffix}" for number in count())
    return next(path for path in paths if not os.path.lexists(path))


def write_atomically(path: Path, data: bytes) -> None:
    """Raises OSError, and then whatever was there is as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{os.getpid()}.part")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


_PAST_ANY_SAVE = 2**30


def lock(file: FileIO, *, wait: bool) -> bool:
    """Returns False if another process has it. The lock needs no second file, and stops no reader."""
    if sys.platform == "win32":
        import msvcrt

        # Windows lets nobody else read a locked byte, and the one that filelock takes is the file's first.
        file.seek(_PAST_ANY_SAVE)
        try:
            msvcrt.locking(file.fileno(), msvcrt.LK_LOCK if wait else msvcrt.LK_NBLCK, 1)
        except PermissionError:
            return False
        return True
    return lock_descriptor(file.fileno(), blocking=wait)
