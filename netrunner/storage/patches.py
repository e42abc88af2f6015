"""What changed in plain data: `{path: new value}`, where `systems/3/ice/0/state` names one part of it."""

import json
from collections.abc import Iterable
from typing import Any, TypeAlias

from attrs import fields

from netrunner.content.convert import converter
from netrunner.protocol.view import View

Patch: TypeAlias = dict[str, Any]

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
    """Part by part, unless the whole is shorter."""
    parts: Patch = {}
    for key, was, part in _changed_parts(old, new):
        parts |= difference(f"{path}/{key}", was, part)
    whole = {path: new}
    return parts if len(parts) == 1 or (parts and len(json.dumps(parts)) < len(json.dumps(whole))) else whole


def _changed_parts(old: Any, new: Any) -> Iterable[tuple[object, Any, Any]]:
    """None, unless both are records of one shape, or lists of which the new is no shorter."""
    if isinstance(old, dict) and isinstance(new, dict):
        if list(old) == list(new) and all(isinstance(key, str) and key.isidentifier() for key in new):
            return [(key, old[key], new[key]) for key in new if old[key] != new[key]]
    elif isinstance(old, list | tuple) and isinstance(new, list | tuple) and len(new) >= len(old):
        changed = [(index, was, new[index]) for index, was in enumerate(old) if was != new[index]]
        return changed + [(index, None, new[index]) for index in range(len(old), len(new))]
    return ()


def patched(data: dict[str, Any], patch: Patch) -> dict[str, Any]:
    """New data, which shares with the old all that is the same."""
    after = dict(data)
    for path, value in patch.items():
        key, *rest = path.split("/")
        after[key] = put(after.get(key), rest, value)
    return after


def put(data: Any, path: list[str], value: Any) -> Any:
    """What is missing counts as empty: it may be a field that was added after the journal was begun."""
    if not path:
        return value
    key, *rest = path
    if not key.isdecimal():
        record = data or {}
        return {**record, key: put(record.get(key), rest, value)}
    items, index = data or [], int(key)
    return [*items[:index], put(items[index] if rest else None, rest, value), *items[index + 1 :]]
