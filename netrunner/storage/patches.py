"""What a step changed in the view: `{key: new value}`, where `systems/3` names one item of a list."""

from typing import Any

from attrs import fields

from netrunner.content.convert import converter
from netrunner.protocol.view import View

_GROWING = ("systems", "links")
"""Lists that no step makes shorter."""


def view_patch(before: View, after: View) -> dict[str, Any]:
    patch: dict[str, Any] = {}
    for field in fields(View):
        old, new = getattr(before, field.name), getattr(after, field.name)
        if field.name in _GROWING and len(new) >= len(old):
            changed = (
                (i, item) for i, item in enumerate(new) if i >= len(old) or (item is not old[i] and item != old[i])
            )
            patch |= {f"{field.name}/{index}": converter.unstructure(item) for index, item in changed}
        elif old != new:
            patch[field.name] = converter.unstructure(new, field.type)
    return patch


def patched(view: dict[str, Any], patch: dict[str, Any]) -> dict[str, Any]:
    """A new view, which shares with the old one all that is the same."""
    after = dict(view)
    for key, value in patch.items():
        name, _, index = key.partition("/")
        after[name] = [*after[name][: int(index)], value, *after[name][int(index) + 1 :]] if index else value
    return after
