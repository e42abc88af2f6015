"""A friend's recording goes in a table only once it has been verified."""

from pathlib import Path

from netrunner.challenge import results
from netrunner.challenge.results import Result
from netrunner.challenge.tapes import MOST_NAME, Tape
from netrunner.narration.words import printable
from netrunner.reports.verify import verify
from netrunner.storage.journal import SaveError


class UnrankedError(Exception):
    """The message says why it has no place in a table."""


def add(path: Path, name: str | None = None) -> Result:
    """Raises UnrankedError or SaveError."""
    verdict = verify(path)
    if not verdict.is_readable:
        raise SaveError(verdict.reason)
    problems = {
        verdict.reason.rstrip("."): not verdict.valid,
        "it is not a finished win": not (verdict.outcome and verdict.outcome["result"] == "won"),
        "a scenario, a career or an edited kit has no code": verdict.code is None,
        "it is practice, or had a hint or a rewind": not (verdict.outcome and verdict.outcome["ranked"]),
    }
    if problem := next((text for text, applies in problems.items() if applies), None):
        raise UnrankedError(printable(f"{path} was not added: {problem}."))
    return results.add_friend(Tape.open(path), path, printable(name or path.stem).strip()[:MOST_NAME])
