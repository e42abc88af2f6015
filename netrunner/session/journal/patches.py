"""What changed in plain data: `{path: new value}`, where `systems/3/ice/0/state` names one part of it."""

import json
from collections.abc import Iterable
from typing import Any, TypeAlias

from attrs import asdict, fields

from netrunner.content.convert import converter
from netrunner.core.ecs import World
from netrunner.protocol.view import View
from netrunner.rules.stored import STORED
from netrunner.session.loading import require, structure

Patch: TypeAlias = dict[str, Any]

MAX_DEPTH, _LONGEST_KEY = 20, 100
_GROWING = ("systems", "links")
"""Long lists that no step makes shorter, and whose unchanged items are not worth unstructuring."""


def view_patch(before: View, after: View) -> Patch:
    patch: Patch = {}
    for field in fields(View):
        old, new = getattr(before, field.name), getattr(after, field.name)
        if field.name in _GROWING and len(new) >= len(old):
            for index, item in enumerate(new):
                if (was := old[index] if index < len(old) else None) is not item and was != item:
                    patch |= difference(f"{field.name}/{index}", *map(converter.unstructure, (was, item)))
        elif old != new:
            patch |= difference(field.name, *(converter.unstructure(each, field.type) for each in (old, new)))
    return patch


def difference(path: str, old: Any, new: Any) -> Patch:
    """A patch for each part that has changed, or for the whole if that is shorter."""
    parts: Patch = {}
    for key, was, part in _changed_parts(old, new):
        parts |= difference(f"{path}/{key}", was, part)
    whole = {path: new}
    return parts if len(parts) == 1 or (parts and len(json.dumps(parts)) < len(json.dumps(whole))) else whole


def _changed_parts(old: Any, new: Any) -> Iterable[tuple[object, Any, Any]]:
    """Empty, unless both are records of one shape, or lists of which the new is no shorter."""
    if isinstance(old, dict) and isinstance(new, dict):
        if list(old) == list(new) and all(isinstance(key, str) and key.isidentifier() for key in new):
            return [(key, old[key], new[key]) for key in new if old[key] != new[key]]
    elif isinstance(old, list | tuple) and isinstance(new, list | tuple) and len(new) >= len(old):
        changed = [(index, was, new[index]) for index, was in enumerate(old) if was != new[index]]
        return changed + [(index, None, new[index]) for index in range(len(old), len(new))]
    return ()


def patched(data: dict[str, Any], patch: Patch) -> dict[str, Any]:
    """New data, which shares with the old all that is the same. Raises InvalidDataError."""
    editor, after = Editor(), data
    for path, value in patch.items():
        after = editor.put(after, parts_of(path), value)
    return after


def parts_of(path: str) -> list[str]:
    parts = path.split("/", MAX_DEPTH)
    require(len(parts) <= MAX_DEPTH and all(len(part) <= _LONGEST_KEY for part in parts), "a path is too long")
    return parts


class Editor:
    """Changes plain data and leaves the original alone. It copies each list or record only once."""

    def __init__(self) -> None:
        self._copies: dict[int, Any] = {}

    def put(self, data: Any, path: list[str], value: Any) -> Any:
        """What is missing counts as empty: it may be a field that was added after the journal was begun."""
        if not path:
            return value
        key, *rest = path
        if not key.isdecimal():
            record = self._own(data, dict)
            record[key] = self.put(record.get(key), rest, value)
            return record
        items, index = self._own(data, list), int(key)
        require(index < len(items) or not rest, "a patch reaches past the end of a list")
        items[index : index + 1] = [self.put(items[index] if rest else None, rest, value)]
        return items

    def _own(self, data: Any, kind: type) -> Any:
        require(isinstance(data, dict | None if kind is dict else list | tuple | None), "a patch does not fit")
        if id(data) not in self._copies:
            data = kind(data or ())
            self._copies[id(data)] = data
        return data


Tables: TypeAlias = dict[str, Patch]

_BY_NAME = {name: kind for kind, name in STORED.items()}


def world_patch(world: World, since: World | None = None) -> Tables:
    tables: Tables = {}
    since = since or World()
    for kind, entity, component in world.changes_since(since):
        old = None if component is None else since.find(entity, kind)
        tables.setdefault(STORED[kind], {}).update(difference(str(entity), _plain(old), _plain(component)))
    return tables


def _plain(component: Any) -> dict[str, Any] | None:
    return None if component is None else asdict(component)


def patched_world(layers: Iterable[Tables], onto: World | None = None) -> World:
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
