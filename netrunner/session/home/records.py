"""What is kept from run to run: one JSON object a line, only ever added to, so that nothing in it can be lost."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from netrunner.content.convert import converter
from netrunner.session.home import folders
from netrunner.session.home.folders import lock
from netrunner.session.loading import InvalidDataError, structure

T = TypeVar("T")

FORMAT = 1
_MOST_DIGITS = 15


def path() -> Path:
    return folders.home() / "records.jsonl"


def add(kind: str, record: object) -> None:
    _append([_line(kind, record)])


def add_new(kind: str, *records: object) -> None:
    """Adds those that the file does not hold yet."""
    known = set(_text().splitlines())
    _append([line for line in dict.fromkeys(_line(kind, record) for record in records) if line not in known])


def read(kind: str, shape: type[T], about: str | None = None) -> list[T]:
    """The lines of that kind, in order; with `about`, only those that have that text as a value.

    One that does not fit `shape` is skipped, and stays in the file.
    """
    found = []
    for line in _text().splitlines():
        data = _parsed(line) if f'"{about or kind}"' in line else None
        if isinstance(data, dict) and (data.get("format"), data.get("type")) == (FORMAT, kind):
            with suppress(InvalidDataError):
                found.append(structure(data, shape))
    return found


def _append(lines: list[str]) -> None:
    """No run needs the records, so a failure to write them is ignored."""
    if not lines:
        return
    with suppress(OSError):
        path().parent.mkdir(parents=True, exist_ok=True)
        with path().open("a+b", buffering=0) as file:
            lock(file, wait=True)
            file.seek(max(0, file.seek(0, os.SEEK_END) - 1))
            # A last line that has no end, as after a crash, must not spoil the next.
            gap = "" if file.read(1) in b"\r\n" else "\n"
            file.write((gap + "".join(f"{line}\n" for line in lines)).encode())


def _parsed(line: str) -> object:
    with suppress(ValueError, RecursionError):
        return json.loads(line, parse_int=_small_int)
    return None


def _small_int(digits: str) -> int:
    if len(digits) > _MOST_DIGITS:
        raise ValueError("no game has such a time or sum")
    return int(digits)


def _text() -> str:
    with suppress(OSError):
        return path().read_text(encoding="utf-8-sig", errors="replace")
    return ""


def _line(kind: str, record: object) -> str:
    return json.dumps({"format": FORMAT, "type": kind, **converter.unstructure(record)})
