"""What is kept from run to run: one JSON object a line, only ever added to, so that nothing in it can be lost."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from netrunner.storage import folders

FORMAT = 1


def path() -> Path:
    return folders.home() / "records.jsonl"


def add(kind: str, **facts: object) -> None:
    """No run needs this, so a failure is let go."""
    with suppress(OSError):
        path().parent.mkdir(parents=True, exist_ok=True)
        with path().open("a", encoding="utf-8") as file:
            # The line end comes first, so that a line torn by a crash spoils no other.
            file.write("\n" + json.dumps({"format": FORMAT, "type": kind, **facts}))


def of_kind(kind: str, **shape: type) -> list[dict[str, Any]]:
    """Those with values of these types under these keys. Any other line is passed over, and left as it is."""
    lines, found = list[str](), []
    with suppress(OSError):
        lines = path().read_text(encoding="utf-8-sig", errors="replace").splitlines()
    for line in lines:
        with suppress(ValueError, RecursionError, LookupError, TypeError):
            record = json.loads(line)
            is_wanted = (record["format"], record["type"]) == (FORMAT, kind)
            found += [record] * (is_wanted and all(type(record[key]) is sort for key, sort in shape.items()))
    return found
