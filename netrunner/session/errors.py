"""What can be wrong with a save."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class SaveError(Exception):
    """A save cannot be used. The message says why, and the file is as it was."""


class DamagedError(SaveError):
    """The file is a journal, but not as the game wrote it."""


class InvalidDataError(Exception):
    """Stored data has failed validation."""


def require(condition: object, problem: str) -> None:
    if not condition:
        raise InvalidDataError(problem)


@contextmanager
def validating(path: Path | None) -> Iterator[None]:
    """Reports invalid data as damage to that file. With no file the game made the data, so the error is a bug."""
    try:
        yield
    except InvalidDataError as error:
        if path is None:
            raise
        raise DamagedError(f"{path} is damaged: it does not hold a whole run. It has been left as it is.") from error
