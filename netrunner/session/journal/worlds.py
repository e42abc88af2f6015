"""A world, or the changes to one, as plain data: `{component: patch}`, whose paths start with an entity."""

from collections.abc import Iterable
from typing import Any, TypeAlias

from attrs import asdict

from netrunner.content.convert import converter
from netrunner.core.ecs import World
from netrunner.rules.stored import STORED
from netrunner.session.journal.patches import Editor, Patch, difference, parts_of
from netrunner.session.loading import require, structure

Tables: TypeAlias = dict[str, Patch]

_BY_NAME = {name: kind for kind, name in STORED.items()}


def dump(world: World, since: World | None = None) -> Tables:
    tables: Tables = {}
    since = since or World()
    for kind, entity, component in world.changes_since(since):
        old = None if component is None else since.find(entity, kind)
        tables.setdefault(STORED[kind], {}).update(difference(str(entity), _plain(old), _plain(component)))
    return tables


def _plain(component: Any) -> dict[str, Any] | None:
    return None if component is None else asdict(component)


def fold(layers: Iterable[Tables], onto: World | None = None) -> World:
    """A checkpoint, then each step's changes. Only the last value of each is built. Raises InvalidDataError."""
    world, latest = onto.copy() if onto else World(), dict[str, dict[str, Any]]()
    editor = Editor()
    for layer in layers:
        for name, patch in layer.items():
            require(name in _BY_NAME, "a component is unknown")
            table = latest.setdefault(name, {})
            for path, value in patch.items():
                entity, *part = parts_of(path)
                require(entity.isdecimal(), "a path starts with no entity")
                if part and entity not in table:
                    table[entity] = _plain(world.find(int(entity), _BY_NAME[name]))
                table[entity] = editor.put(table.get(entity), part, value)
    for name, table in latest.items():
        for entity, value in table.items():
            if value is None:
                world.remove(int(entity), _BY_NAME[name])
            else:
                world.put(int(entity), structure(value, _BY_NAME[name], converter))
    return world
