"""What a finished career leaves: a morgue file, and a line in the hall of fame."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from netrunner.career import Career
from netrunner.narration import career as words
from netrunner.narration.events import Told
from netrunner.narration.words import printable
from netrunner.play import RunOptions
from netrunner.storage import folders, records

_SHAPE = {"handle": str, "seed": str, "result": str, "ending": str, "jobs": int, "money": int, "line": str}


def add(options: RunOptions, career: Career, history: Sequence[Told]) -> None:
    """The recording holds it all, so a failure is let go."""
    life, outcome = career.life, career.outcome
    assert outcome is not None
    facts = {"handle": life.handle, "seed": options.seed, "result": outcome.result, "ending": life.ending}
    records.add("career", **facts, jobs=len(life.past) - life.failures, money=life.money, line=words.epitaph(life))
    with suppress(OSError):
        folders.write_morgue("\n".join([*words.morgue(life, options.seed, history), ""]))


def careers() -> list[dict[str, Any]]:
    """The best first: by jobs done, and then by money."""
    found = ({key: each[key] for key in _SHAPE} for each in records.of_kind("career", **_SHAPE))
    return sorted(found, key=lambda each: (-each["jobs"], -each["money"]))


def lines() -> list[str]:
    return [printable(each["line"]) for each in careers()]
