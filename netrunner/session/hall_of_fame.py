"""What a finished career leaves: a morgue file, and a line in the hall of fame."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from netrunner.career import Career
from netrunner.core.text import printable
from netrunner.netgen.options import RunOptions
from netrunner.protocol.career import Life
from netrunner.session.home import folders, records
from netrunner.session.journal.damage import MISSHAPEN
from netrunner.session.racing.tapes import Tape, shown
from netrunner.text import career as words
from netrunner.text.events import Told

_FACTS = {"handle": str, "seed": str, "result": str, "ending": str, "jobs": int, "money": int}


def add(options: RunOptions, career: Career, history: Sequence[Told]) -> None:
    """The recording holds it all, so a failure is let go."""
    life, outcome = career.life, career.outcome
    assert outcome is not None
    _enter(life, options.seed, outcome.result)
    with suppress(OSError):
        folders.write_morgue("\n".join([*words.morgue(life, options.seed, history), ""]))


def restore(tape: Tape) -> None:
    """From its recording, the line of a finished career that a kill or a full disk kept out."""
    if tape.outcome:
        with suppress(*MISSHAPEN):
            _enter(shown.structure(tape.reel.frames[-1].view, Life), tape.options.seed, tape.outcome.result)


def _enter(life: Life, seed: str, result: str) -> None:
    jobs = len(life.past) - life.failures
    facts = dict(zip(_FACTS, (life.handle, seed, result, life.ending, jobs, life.money), strict=True))
    if not any(facts.items() <= each.items() for each in careers()):
        records.add("career", **facts, line=words.epitaph(life))


def careers() -> list[dict[str, Any]]:
    """The best first: by jobs done, and then by money."""
    found = ({key: each[key] for key in (*_FACTS, "line")} for each in records.of_kind("career", **_FACTS, line=str))
    return sorted(found, key=lambda each: (-each["jobs"], -each["money"]))


def lines() -> list[str]:
    return [printable(each["line"]) for each in careers()]
