"""What is kept from run to run: one JSON object a line, only ever added to, so that nothing in it can be lost."""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from netrunner.session.home import folders
from netrunner.session.home.files import lock

FORMAT = 1
_MOST_DIGITS = 15


def path() -> Path:
    return folders.home() / "records.jsonl"


def add(kind: str, **facts: object) -> None:
    _append([_line(kind, facts)])


def add_new(kind: str, *several: Mapping[str, object]) -> None:
    """Each that has not been added before, just so."""
    known = set(_text().splitlines())
    _append([line for line in dict.fromkeys(_line(kind, facts) for facts in several) if line not in known])


def _append(lines: list[str]) -> None:
    """No run needs this, so a failure is let go."""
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


def of_kind(kind: str, **shape: type) -> list[dict[str, Any]]:
    """Those with values of these types under these keys. Any other line is passed over, and left as it is."""
    found = []
    for line in (line for line in _text().splitlines() if f'"{kind}"' in line):
        with suppress(ValueError, RecursionError, LookupError, TypeError):
            record = json.loads(line, parse_int=_within_reason)
            is_wanted = (record["format"], record["type"]) == (FORMAT, kind)
            found += [record] * (is_wanted and all(type(record[key]) is sort for key, sort in shape.items()))
    return found


def _within_reason(digits: str) -> int:
    if len(digits) > _MOST_DIGITS:
        raise ValueError("no game has such a time or sum")
    return int(digits)


def _text() -> str:
    with suppress(OSError):
        return path().read_text(encoding="utf-8-sig", errors="replace")
    return ""


def _line(kind: str, facts: Mapping[str, object]) -> str:
    return json.dumps({"format": FORMAT, "type": kind, **facts})
