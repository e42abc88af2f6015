"""What is kept from run to run: one JSON object a line, only ever added to, so that nothing in it can be lost."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from netrunner.storage import folders

FORMAT = 1
_MOST_DIGITS = 15


def path() -> Path:
    return folders.home() / "records.jsonl"


def add(kind: str, **facts: object) -> None:
    """In one write, so that two processes cannot mix their lines. No run needs this, so a failure is let go."""
    with suppress(OSError):
        path().parent.mkdir(parents=True, exist_ok=True)
        with path().open("ab", buffering=0) as file:
            # The line end comes first, so that a line torn by a crash spoils no other.
            file.write(b"\n" + _line(kind, facts).encode())


def has(kind: str, **facts: object) -> bool:
    """Whether it has been added, just so. This is far quicker than reading every record."""
    return _line(kind, facts) in _text()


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


def _line(kind: str, facts: dict[str, object]) -> str:
    return json.dumps({"format": FORMAT, "type": kind, **facts})
