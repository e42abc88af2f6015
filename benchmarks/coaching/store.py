"""Results that are slow to work out, kept a line a seed so that a benchmark can be stopped and run again."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from netrunner.session.pool import over_items


def kept(file: Path, work: Callable[[Any], object], keys: Sequence[Any], jobs: int | None) -> list[Any]:
    """`work` gives plain data for each key. It runs only for those that the file lacks."""
    file.parent.mkdir(parents=True, exist_ok=True)
    file.touch()
    found = {json.dumps(key): result for key, result in map(json.loads, file.read_text().splitlines())}
    wanted = [key for key in keys if json.dumps(key) not in found]
    for key, result in zip(wanted, over_items(work, wanted, jobs), strict=True):
        with file.open("a") as lines:
            print(line := json.dumps([key, result]), file=lines)
        found[json.dumps(key)] = json.loads(line)[1]
    return [found[json.dumps(key)] for key in keys]
