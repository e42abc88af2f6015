"""Textual's bindings, made from `assets/commands.toml` and the player's keymap."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from rich.cells import cell_len
from textual.binding import Binding

from netrunner.content.settings import Keymap, commands, commands_on
from netrunner.ui.tui.input_guard import textual_key

STEERING = {
    **{name: name for name in ("up", "down", "left", "right")},
    "page-up": "pageup",
    "page-down": "pagedown",
    "next-pane": "tab",
    "last-pane": "shift+tab",
    "confirm": "enter",
    "cancel": "escape",
    "toggle": "space",
    "rub-out": "backspace",
    "clear": "ctrl+u",
}
"""For each command that steers a stock widget, the key that the widget binds."""
UP_DOWN, LEFT_RIGHT, ARROWS = "up down", "left right", "left up down right"
COMMAND_KEY = "command:"
"""Before a command, it makes the name of a key that no keyboard has."""
_GAP, _EDGES = 2, 2
"""Cells between the footer's keys, and at its two ends together, as in `screen.tcss`."""


def bindings_on(kind: str) -> Iterator[Binding]:
    """A binding's id is its command, as in `wait` or `option 0`. Each has priority over a widget's own keys."""
    for name, each in commands_on(kind).items():
        for command, keys in _keys_by_command(name, each.keys).items():
            # While text is typed, Textual drops a binding whose usual keys are all letters, however it is rebound.
            spare = "" if each.on else f",{COMMAND_KEY}{name}"
            yield Binding(keys + spare, f"command({command!r})", each.footer, show=False, priority=True, id=command)


def textual_keymap(keymap: Keymap) -> dict[str, str]:
    """Only what differs from the usual, since Textual applies it afresh for every key."""
    changed = {name: keys for name, keys in keymap.keys.items() if keys != commands()[name].keys}
    return {
        command: listed or COMMAND_KEY + name
        for name, keys in changed.items()
        for command, listed in _keys_by_command(name, keys).items()
    }


def _keys_by_command(name: str, keys: tuple[str, ...]) -> dict[str, str]:
    if commands()[name].numbered:
        return {f"{name} {place}": textual_key(key) for place, key in enumerate(keys)}
    return {name: ",".join(map(textual_key, keys))}


class FooterKey(NamedTuple):
    commands: str
    """One command, or several with spaces between. A click gives the last."""
    label: str = ""
    """By default, the command's `footer`."""
    priority: int | None = None
    """By default, the command's. The highest is the first to go from a narrow footer."""
    shown: str = ""
    """What stands for the key, by default its name."""


Offer: TypeAlias = FooterKey | tuple[str, str] | str
"""A command alone, or the first fields of a `FooterKey`."""


@lru_cache(maxsize=64)
def footer_bindings(offers: tuple[Offer, ...], keymap: Keymap, width: int) -> tuple[Binding, ...]:
    """As many as fit whole. A command that has no key is left out."""
    keys = [FooterKey(each) if isinstance(each, str) else FooterKey(*each) for each in offers]
    kept = [_filled_in(key, keymap) for key in keys if key.shown or all(map(keymap.keys.get, key.commands.split()))]
    while kept and sum(cell_len(f"{key.shown} {key.label}") + _GAP for key in kept) - _GAP + _EDGES > width:
        kept.remove(max(reversed(kept), key=lambda key: key.priority or 0))
    return tuple(_footer_binding(key) for key in kept)


def _filled_in(key: FooterKey, keymap: Keymap) -> FooterKey:
    if (command := commands().get(key.commands.split()[-1])) is None:
        return key
    labels = [keymap.label(name) for name in key.commands.split()]
    shown = key.shown or ("" if all(len(label) == 1 for label in labels) else "/").join(labels)
    priority = command.priority if key.priority is None else key.priority
    return FooterKey(key.commands, key.label or command.footer, priority, shown)


def _footer_binding(key: FooterKey) -> Binding:
    name = key.commands.split()[-1]
    return Binding(COMMAND_KEY + name, f"command({name!r})", key.label, key_display=key.shown)
