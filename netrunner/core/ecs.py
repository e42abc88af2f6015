"""A world of components, cheap to copy and cheap to compare with its copy."""

from collections.abc import Iterable, Iterator
from typing import Any, TypeAlias, TypeVar

from attrs import evolve, frozen

Entity: TypeAlias = int
Change: TypeAlias = tuple[type, Entity, object | None]
"""A component's type, its entity, and its new value, or None where it was removed."""

C = TypeVar("C")

ROOT: Entity = 0
"""The entity that holds components of which a world has only one, such as the clock."""


@frozen
class NextEntity:
    number: int


class World:
    """One table for each type of component. A copy shares every table until it first writes to it."""

    __slots__ = ("_own", "_tables")

    def __init__(self, tables: dict[type, dict[Entity, Any]] | None = None) -> None:
        self._tables = tables or {NextEntity: {ROOT: NextEntity(ROOT + 1)}}
        self._own: set[type] = set()

    def copy(self) -> "World":
        self._own.clear()
        return World(dict(self._tables))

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
        table = self._tables.get(kind)
        return table.get(entity) if table else None

    def has(self, entity: Entity, kind: type) -> bool:
        return entity in self._tables.get(kind, ())

    def each(self, kind: type[C]) -> list[tuple[Entity, C]]:
        """In ascending order of entity, since a table's own order differs after a resume."""
        table = self._tables.get(kind)
        return sorted(table.items()) if table else []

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
        return self._tables[kind]
