"""Turns JSON out of a file into typed values."""

from math import isfinite
from typing import Any, NewType, TypeVar

from cattrs import Converter
from cattrs.errors import CattrsError

from netrunner.content.convert import converter, exact_converter
from netrunner.core.text import printable
from netrunner.session.errors import InvalidDataError, require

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
