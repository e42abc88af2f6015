"""A cache keyed on the identity of its arguments."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar, TypeVarTuple

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

_MOST_CACHED = 256


def cache_by_identity(work: Callable[[*Ts], T]) -> Callable[[*Ts], T]:
    """For frozen arguments that seldom change and are slow to hash."""
    known: dict[tuple[int, ...], tuple[T, object]] = {}

    @wraps(work)
    def cached(*values: *Ts) -> T:
        key = tuple(map(id, values))
        if (entry := known.get(key)) is None:
            if len(known) >= _MOST_CACHED:
                known.clear()
            # The values are kept too, so that no other can take their ids.
            entry = known[key] = work(*values), values
        return entry[0]

    return cached
