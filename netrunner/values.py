"""`frozen` and `evolve`, as attrs has them, but quicker.

attrs compiles three methods for comparing and printing each class, and the first screen waits for two hundred
classes. These behave the same and need no compiling. It is mypy that refuses an assignment to a field: a guard at
run time makes every value take three times as long to build.
"""

from collections.abc import Callable
from functools import wraps
from operator import attrgetter
from typing import TYPE_CHECKING, Any, TypeVar, TypeVarTuple

import attrs

__all__ = ["cache_by_identity", "evolve", "frozen"]

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

_MOST_CACHED = 256


def cache_by_identity(work: Callable[[*Ts], T]) -> Callable[[*Ts], T]:
    """For a function of values that seldom change, and that take longer to hash than it is worth."""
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


def _frozen(cls: type) -> type:
    made: Any = attrs.define(cls, eq=False, repr=False, on_setattr=attrs.setters.NO_OP)
    # The class comes first, so that a value with no fields has a key too.
    key = made._parts = attrgetter("__class__", *(field.name for field in attrs.fields(made)))
    made.__eq__ = lambda self, other: key(self) == key(other) if type(other) is type(self) else NotImplemented
    made.__hash__ = lambda self: hash(key(self))
    made.__repr__ = _as_call
    return made  # type: ignore[no-any-return]


def _evolve(value: Any, /, **changes: object) -> Any:
    """Unlike that of attrs, it passes the changes through no converter."""
    kind, *fields = value._parts(value)
    twin = kind(*fields)
    for name, new in changes.items():
        setattr(twin, name, new)
    return twin


def _as_call(value: Any) -> str:
    fields = (f"{field.name}={getattr(value, field.name)!r}" for field in attrs.fields(type(value)))
    return f"{type(value).__name__}({', '.join(fields)})"


if TYPE_CHECKING:
    from attrs import evolve, frozen
else:
    evolve, frozen = _evolve, _frozen
