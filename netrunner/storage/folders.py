"""Where files live."""

import os
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

_LAST_PLAYED = "last-played"


def home() -> Path:
    chosen = os.environ.get("NETRUNNER_HOME")
    return Path(chosen) if chosen else user_data_path("netrunner", appauthor=False)


def new_save_path() -> Path:
    return _unused(home() / "saves", ".jsonl")


def remember(save: Path) -> None:
    """So that `resume` finds a save that is kept elsewhere. A run does not need it, so a failure is let go."""
    with suppress(OSError):
        home().mkdir(parents=True, exist_ok=True)
        (home() / _LAST_PLAYED).write_bytes(os.fsencode(save.resolve()))


def saves_newest_first() -> list[Path]:
    saves = list((home() / "saves").glob("*.jsonl"))
    with suppress(OSError):
        saves.append(Path(os.fsdecode((home() / _LAST_PLAYED).read_bytes())))
    return sorted(filter(Path.is_file, saves), key=lambda save: save.stat().st_mtime_ns, reverse=True)


def write_report(text: str) -> Path:
    path = _unused(home() / "reports", ".txt")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8", errors="backslashreplace")
    return path


def _unused(folder: Path, suffix: str) -> Path:
    stem = f"{datetime.now():%Y%m%d-%H%M%S}-{os.getpid()}"
    paths = (folder / f"{stem}{f'-{number}' if number else ''}{suffix}" for number in count())
    return next(path for path in paths if not path.exists())
