"""The settings file: its keys, and the checks on key bindings."""

from typing import Annotated, Literal, TypeAlias

from attrs import field, frozen

from netrunner.content import toml_schema
from netrunner.content.commands import KEY_NAMES, OTHER_SPELLINGS, Keymap, commands
from netrunner.content.toml_schema import Among, BadFileError, Between, Checked, Name

FORMAT = 1
DEFAULT_MODULE = "marquee"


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
    keys: dict[Annotated[str, Among(commands)], tuple[KeyName, ...] | str] = field(factory=dict)


def keymap_of(settings: Settings) -> Keymap:
    """Raises BadFileError."""
    rebound = {name: tuple(keys) for name, keys in settings.keys.items()}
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
