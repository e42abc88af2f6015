"""The commands of the screen, and which keys give them."""

from collections.abc import Iterator, Mapping
from string import ascii_lowercase, digits

from attrs import frozen

from netrunner import content

_SHOWN = {"up": "↑", "down": "↓", "left": "←", "right": "→", "escape": "Esc", "backspace": "Bksp"}
_SHOWN |= {"pageup": "PgUp", "pagedown": "PgDn"}
KEY_NAMES = (
    *(*_SHOWN, "enter", "space", "tab", "shift+tab", "home", "end", "insert", "delete"),
    *(f"f{number}" for number in range(1, 13)),
    # A terminal sends the other four as Backspace, Tab and Enter.
    *(f"ctrl+{letter}" for letter in ascii_lowercase if letter not in "hijm"),
)
"""A key is one of these, or else the character that it types."""
OTHER_SPELLINGS = {"esc": "escape", "bksp": "backspace", "pgup": "pageup", "pgdn": "pagedown", "return": "enter"}
ANYWHERE = {"ctrl+c": "exit", "ctrl+z": "suspend"}
"""What these keys do wherever the player has not bound them to something else."""


@frozen
class Command:
    keys: tuple[str, ...]
    help: str
    on: tuple[str, ...] = ()
    footer: str = ""
    priority: int = 0
    numbered: bool = False
    acts: bool = False
    steers: bool = False
    """True for navigation keys, which the command palette leaves out."""
    coaches: bool = False
    """In practice, the footer always shows it."""
    races: bool = False
    """The run's footer shows it only in a race."""


commands = content.table("commands", dict[str, Command])


def commands_on(screen: str) -> dict[str, Command]:
    return {name: each for name, each in commands().items() if screen in each.on or not each.on}


def key_label(key: str) -> str:
    return _SHOWN.get(key) or (key.title() if len(key) > 1 else key)


class Keymap:
    def __init__(self, rebound: Mapping[str, tuple[str, ...]] | None = None) -> None:
        own = dict(rebound or {})
        taken = ANYWHERE.keys() & {key for keys in own.values() for key in keys}
        self.keys = {name: tuple(key for key in each.keys if key not in taken) for name, each in commands().items()}
        self.keys |= own
        self._screens = dict[str, dict[str, str]]()

    def command(self, screen: str, key: str) -> str | None:
        """The command that a key gives. A numbered command includes the key's index, as in `option 0`."""
        if screen not in self._screens:
            self._screens[screen] = ANYWHERE | {
                key: f"{name} {place}" if each.numbered else name
                for name, each in commands_on(screen).items()
                for place, key in enumerate(self.keys[name])
            }
        return self._screens[screen].get(key)

    def label(self, name: str, place: int | None = None) -> str:
        keys = [key_label(key) for key in self.keys[name]]
        if place is not None or not commands()[name].numbered:
            return keys[place or 0]
        listed = ("" if all(len(key) == 1 for key in keys) else " ").join(keys)
        return f"{keys[0]}-{keys[-1]}" if listed in digits else listed

    def all_labels(self, name: str) -> str:
        return self.label(name) if commands()[name].numbered else " ".join(map(key_label, self.keys[name]))

    def clashes(self) -> Iterator[tuple[str, str, str]]:
        """Each key that is bound to two commands on the same screen, with those commands."""
        owners = dict[str, list[str]]()
        for name, keys in self.keys.items():
            here = commands()[name].on
            for key in keys:
                for other in owners.setdefault(key, []):
                    there = commands()[other].on
                    if not (here and there) or set(here) & set(there):
                        yield key, other, name
                owners[key].append(name)
