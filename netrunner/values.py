"""`frozen` and `evolve`, as attrs has them, but quicker.

attrs takes half a millisecond over a class, and the game has two hundred, so it is not asked about one until that is
used. It is mypy that refuses an assignment to a field: a guard at run time makes a value three times as slow to build.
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


class _Value:
    __slots__ = ()
    _parts: Any
    """Gives a value's class, and then its fields."""

    def __eq__(self, other: object) -> bool:
        return self._parts(self) == self._parts(other) if type(other) is type(self) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._parts(self))

    def __repr__(self) -> str:
        fields = (f"{name}={getattr(self, name)!r}" for name in type(self).__annotations__)
        return f"{type(self).__name__}({', '.join(fields)})"


class _FromAttrs:
    """Holds the place of something that attrs would give a class, and fetches it when it is first wanted."""

    def __init__(self, name: str, declared: dict[str, Any]) -> None:
        self._name, self._declared = name, declared

    def __get__(self, value: object, kind: Any) -> Any:
        plain = type(kind.__name__, (), self._declared)
        model: Any = attrs.define(plain, eq=False, repr=False, slots=False, on_setattr=attrs.setters.NO_OP)
        kind.__init__, kind.__attrs_attrs__ = model.__init__, model.__attrs_attrs__
        return getattr(kind if value is None else value, self._name)


def _frozen(cls: type) -> type:
    """For a plain class: one with a base or a `cached_property` needs attrs itself."""
    assert cls.__bases__ == (object,)
    names = tuple(cls.__annotations__)
    declared = {name: each for name, each in vars(cls).items() if name not in ("__dict__", "__weakref__")}
    body = {name: each for name, each in declared.items() if name not in names}
    body |= {name: _FromAttrs(name, declared) for name in ("__init__", "__attrs_attrs__")}
    return type(cls.__name__, (_Value,), body | {"__slots__": names, "_parts": attrgetter("__class__", *names)})


def _evolve(value: Any, /, **changes: object) -> Any:
    """Unlike that of attrs, it passes the changes through no converter."""
    parts = value._parts(value)
    twin = parts[0](*parts[1:])
    for name in changes:
        setattr(twin, name, changes[name])
    return twin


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


if TYPE_CHECKING:
    from attrs import evolve, frozen
else:
    evolve, frozen = _evolve, _frozen
