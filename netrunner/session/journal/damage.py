"""A journal whose lines are sound may still hold anything."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cattrs.errors import CattrsError

from netrunner.content.toml_schema import BadFileError
from netrunner.session.journal.store import DamagedError

MISSHAPEN = (
    *(LookupError, TypeError, ValueError, AttributeError, ArithmeticError, StopIteration, RecursionError),
    *(AssertionError, BadFileError, CattrsError),
)


@contextmanager
def whole(path: Path) -> Iterator[None]:
    """Whatever goes wrong in making sense of a journal is the journal's fault."""
    try:
        yield
    except MISSHAPEN as error:
        raise DamagedError(f"{path} is damaged: it does not hold a whole run. It has been left as it is.") from error
