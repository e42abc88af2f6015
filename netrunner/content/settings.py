"""The settings file, and the commands of the screen that its keys can be bound to."""

from collections.abc import Iterator, Mapping
from string import ascii_lowercase, digits
from typing import Annotated, Literal, TypeAlias

from attrs import field, frozen

from netrunner import content
from netrunner.content import toml_schema
from netrunner.content.toml_schema import Among, BadFileError, Between, Checked, Name

FORMAT = 1
DEFAULT_MODULE = "marquee"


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

GONE: tuple[str, ...] = ()
"""The commands that earlier releases had. A binding for one is passed over."""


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
    yields: bool = False
    """Its usual keys give way to the player's own, who may have bound them before it existed."""


commands = content.table("commands", dict[str, Command])


def commands_on(screen: str) -> dict[str, Command]:
    return {name: each for name, each in commands().items() if screen in each.on or not each.on}


def key_label(key: str) -> str:
    return _SHOWN.get(key) or (key.title() if len(key) > 1 else key)


def _share_a_screen(first: str, second: str) -> bool:
    here, there = commands()[first].on, commands()[second].on
    return not (here and there) or bool(set(here) & set(there))


def _keys_left(name: str, own: Mapping[str, tuple[str, ...]]) -> tuple[str, ...]:
    """A command's usual keys, less those that give way to the player's own."""
    usual = commands()[name]
    taken = {
        key
        for other, keys in own.items()
        for key in keys
        if key in ANYWHERE or (usual.yields and _share_a_screen(name, other))
    }
    return tuple(key for key in usual.keys if key not in taken)


class Keymap:
    def __init__(self, rebound: Mapping[str, tuple[str, ...]] | None = None) -> None:
        own = dict(rebound or {})
        self.keys = {name: own.get(name) or _keys_left(name, own) for name in commands()}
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
        """A command that has no key is still in the command palette."""
        keys = [key_label(key) for key in self.keys[name] or self.keys["palette"]]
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
            for key in keys:
                for other in owners.setdefault(key, []):
                    if _share_a_screen(name, other):
                        yield key, other, name
                owners[key].append(name)


def key_named(typed: str) -> str:
    """The standard name of a key. Letter case matters only in a key that types a letter."""
    if len(typed) == 1:
        return typed
    name = typed.casefold().replace(" ", "").replace("-", "+") or "space"
    if (name := OTHER_SPELLINGS.get(name, name)) not in KEY_NAMES:
        raise ValueError(toml_schema.unknown("", typed.casefold(), "key called", KEY_NAMES).problem)
    return name


KeyName: TypeAlias = Annotated[str, Checked(key_named)]
Background: TypeAlias = Literal["dark", "light"]
PaletteName: TypeAlias = Literal["module", "colour-blind", "sixteen", "none"]


@frozen
class Settings:
    format: Annotated[int, Between(1, 10**6)] = FORMAT
    module: Name = DEFAULT_MODULE
    background: Background = "dark"
    palette: PaletteName = "module"
    ascii: bool = False
    motion: bool = True
    hints: bool = True
    keys: dict[Annotated[str, Among(lambda: (*commands(), *GONE))], tuple[KeyName, ...] | str] = field(factory=dict)


def keymap_of(settings: Settings) -> Keymap:
    """Raises BadFileError."""
    rebound = {name: tuple(keys) for name, keys in settings.keys.items() if name not in GONE}
    for name, keys in rebound.items():
        usual = commands()[name]
        if usual.numbered and len(keys) != len(usual.keys):
            raise BadFileError(f"keys.{name}", f"give {len(usual.keys)} keys, one for each number.")
        if not keys:
            raise BadFileError(f"keys.{name}", "give it at least one key.")
    keymap = Keymap(rebound)
    for key, first, second in keymap.clashes():
        both = f"twice to `{first}`" if first == second else f"to both `{first}` and `{second}`"
        raise BadFileError(f"keys.{second if second in rebound else first}", f"`{key}` is given {both}. Change one.")
    return keymap


def parse(text: str) -> Settings:
    settings = toml_schema.parse(text, Settings)
    toml_schema.check_format(settings.format, FORMAT)
    keymap_of(settings)
    return settings
