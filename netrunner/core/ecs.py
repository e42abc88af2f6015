"""A world of components, cheap to copy and cheap to compare with its copy."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import wraps
from typing import Any, TypeAlias, TypeVar, TypeVarTuple

from attrs import evolve, frozen

Entity: TypeAlias = int
Change: TypeAlias = tuple[type, Entity, object | None]
"""A component's type, its entity, and its new value, or None where it was removed."""

C = TypeVar("C")
T = TypeVar("T")
Ts = TypeVarTuple("Ts")

ROOT: Entity = 0
"""The entity that holds components of which a world has only one, such as the clock."""

READERS: dict[type, list[Callable[..., object]]] = defaultdict(list)
"""For each type of component, the `derived` functions that read it."""


@frozen
class NextEntity:
    number: int


class World:
    """One table for each type of component. A copy shares every table until it first writes to it."""

    __slots__ = ("_derived", "_own", "_tables")

    def __init__(self, tables: dict[type, dict[Entity, Any]] | None = None) -> None:
        self._tables = tables or {NextEntity: {ROOT: NextEntity(ROOT + 1)}}
        self._own: set[type] = set()
        self._derived: dict[object, Any] = {}
        """Each table in order, by its type, and the results of each `derived` function."""

    def copy(self) -> "World":
        self._own.clear()
        twin = World(self._tables.copy())
        twin._derived = self._derived.copy()
        return twin

    def __reduce__(self) -> tuple[object, ...]:
        return World, (self._tables,)

    def spawn(self, *components: object) -> Entity:
        entity = self.get(ROOT, NextEntity).number
        self.put(ROOT, NextEntity(entity + 1))
        self.put(entity, *components)
        return entity

    def get(self, entity: Entity, kind: type[C]) -> C:
        return self._tables[kind][entity]  # type: ignore[no-any-return]

    def get_all(self, entities: Iterable[Entity], kind: type[C]) -> list[C]:
        return list(map(self._tables[kind].__getitem__, entities))

    def find(self, entity: Entity, kind: type[C]) -> C | None:
        return self._tables[kind].get(entity) if kind in self._tables else None

    def has(self, entity: Entity, kind: type) -> bool:
        return kind in self._tables and entity in self._tables[kind]

    def each(self, kind: type[C]) -> tuple[tuple[Entity, C], ...]:
        """In ascending order of entity, since a table's own order differs after a resume."""
        if kind not in self._derived:
            self._derived[kind] = tuple(sorted(self._tables[kind].items())) if kind in self._tables else ()
        return self._derived[kind]  # type: ignore[no-any-return]

    def put(self, entity: Entity, *components: object) -> None:
        for component in components:
            self._writable(type(component))[entity] = component

    def update(self, entity: Entity, kind: type, /, **fields: object) -> None:
        self.put(entity, evolve(self._tables[kind][entity], **fields))

    def remove(self, entity: Entity, *kinds: type) -> None:
        for kind in kinds:
            if self.has(entity, kind):
                del self._writable(kind)[entity]

    def changes_since(self, earlier: "World") -> Iterator[Change]:
        """The changes that turn `earlier` into this world, sorted by type name and then by entity."""
        touched = [kind for kind, table in self._tables.items() if table is not earlier._tables.get(kind)]
        for kind in sorted(touched, key=lambda kind: kind.__name__):
            old, new = earlier._tables.get(kind, {}), self._tables[kind]
            for entity in sorted(old.keys() | new.keys()):
                before, after = old.get(entity), new.get(entity)
                if before is not after and before != after:
                    yield kind, entity, after

    def _writable(self, kind: type) -> dict[Entity, Any]:
        if kind not in self._own:
            self._tables[kind] = dict(self._tables.get(kind, ()))
            self._own.add(kind)
        results = self._derived
        if kind in results:
            del results[kind]
        for reader in READERS[kind]:
            if reader in results:
                del results[reader]
        return self._tables[kind]


def derived(*kinds: type) -> Callable[[Callable[[World, *Ts], T]], Callable[[World, *Ts], T]]:
    """Keeps a function's results, in a world and its copies, until a component of one of these types changes.

    The function must read no other type, and nobody may change what it returns.
    """

    def decorate(work: Callable[[World, *Ts], T]) -> Callable[[World, *Ts], T]:
        @wraps(work)
        def cached(world: World, *key: *Ts) -> T:
            results: dict[tuple[*Ts], T] | None = world._derived.get(work)
            if results is None:
                results = world._derived[work] = {}
            if key not in results:
                results[key] = work(world, *key)
            return results[key]

        for kind in kinds:
            READERS[kind].append(work)
        return cached

    return decorate
