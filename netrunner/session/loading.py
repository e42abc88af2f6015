"""Turns JSON out of a file into typed values, and reports what is wrong with a save."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import isfinite
from pathlib import Path
from typing import Any, NewType, TypeVar

from cattrs import Converter
from cattrs.errors import CattrsError

from netrunner.content.convert import converter, exact_converter
from netrunner.core.text import printable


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


T = TypeVar("T")

RawText = NewType("RawText", str)
"""Text that keeps its every character, such as a file's name."""

stored: Converter = exact_converter(forbid_extra_keys=False)
"""For files that anybody may have written: text is made safe to print, and keys from later releases are ignored."""


def structure(data: object, kind: type[T], using: Converter = stored) -> T:
    """Raises InvalidDataError."""
    try:
        return using.structure(data, kind)
    except (CattrsError, LookupError, TypeError, ValueError, AttributeError, OverflowError) as error:
        # cattrs lets out whatever a hook has raised. Only hooks run in here.
        raise InvalidDataError(f"not a valid {kind}: {error!r}") from error


def _finite(value: Any, _kind: type) -> float:
    require(isfinite(value) and abs(value) < 2**64, "a number is out of range")
    return float(value)


_raw_text = converter.get_structure_hook(str)
stored.register_structure_hook(RawText, lambda value, _kind: _raw_text(value, str))
stored.register_structure_hook(str, lambda value, _kind: printable(_raw_text(value, str)))
stored.register_structure_hook(float, _finite)
