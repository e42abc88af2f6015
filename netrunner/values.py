"""`frozen`, as attrs has it, at half the cost to the start.

attrs compiles three methods for comparing and printing each class, and the first screen waits for two hundred
classes. These behave the same and need no compiling.
"""

from operator import attrgetter
from typing import TYPE_CHECKING, Any

import attrs

__all__ = ["frozen"]


def _frozen(cls: type) -> type:
    made: Any = attrs.frozen(cls, eq=False, repr=False)
    # The class comes first, so that a value with no fields has a key too.
    key = attrgetter("__class__", *(field.name for field in attrs.fields(made)))
    made.__eq__ = lambda self, other: key(self) == key(other) if type(other) is type(self) else NotImplemented
    made.__hash__ = lambda self: hash(key(self))
    made.__repr__ = _as_call
    return made  # type: ignore[no-any-return]


def _as_call(value: Any) -> str:
    fields = (f"{field.name}={getattr(value, field.name)!r}" for field in attrs.fields(type(value)))
    return f"{type(value).__name__}({', '.join(fields)})"


if TYPE_CHECKING:
    from attrs import frozen
else:
    frozen = _frozen
