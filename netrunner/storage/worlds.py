"""A world, or the changes to one, as plain data: `{component: {entity: value or null}}`."""

from collections.abc import Iterable
from typing import Any, TypeAlias

from attrs import asdict

from netrunner.content.convert import converter
from netrunner.ecs import World
from netrunner.engine.components import STORED

Tables: TypeAlias = dict[str, dict[str, Any]]

_BY_NAME = {kind.__name__: kind for kind in STORED}


def dump(world: World, since: World | None = None) -> Tables:
    tables: Tables = {}
    for kind, entity, component in world.changes_since(since or World()):
        # Not by the converter, which would first spend a twentieth of the start on a hook for each kind.
        value = None if component is None else asdict(component)  # type: ignore[arg-type]
        tables.setdefault(kind.__name__, {})[str(entity)] = value
    return tables


def fold(layers: Iterable[Tables], onto: World | None = None) -> World:
    """A checkpoint, then each step's changes. Only the values that survive are built."""
    latest: Tables = {}
    for layer in layers:
        for name, table in layer.items():
            latest.setdefault(name, {}).update(table)
    world = onto.copy() if onto else World()
    for name, table in latest.items():
        for entity, value in table.items():
            if value is None:
                world.remove(int(entity), _BY_NAME[name])
            else:
                world.put(int(entity), converter.structure(value, _BY_NAME[name]))
    return world
