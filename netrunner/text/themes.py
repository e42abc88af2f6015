"""Environment Modules, the game's themes: what one may set, reading one, and checking its contrast."""

import re
from collections.abc import Iterator
from functools import cache
from string import ascii_letters
from typing import Annotated, Any, Literal, TypeAlias

from attrs import asdict, evolve, field, frozen, has
from rich.cells import cell_len

from netrunner import content
from netrunner.content import toml_schema
from netrunner.content.settings import DEFAULT_MODULE
from netrunner.content.toml_schema import Among, BadFileError, Between, Checked, Drawn
from netrunner.core.text import one_line, without_joiners
from netrunner.protocol.view import STOPPED, SystemView
from netrunner.text.narration import SLOT, slots_of, templates
from netrunner.text.vocabulary import Vocabulary

FORMAT = 1
SHIPPED = (DEFAULT_MODULE, "neon", "deep-space", "castle", "world-tour")
GRADES = 3
_MILD = 3
"""The `danger` of ice that only bars or notices you."""

ColourRole: TypeAlias = Literal[
    "page", "bar", "picked", "frame", "text", "dim", "wire", "bright",
    "accent", "good", "warn", "danger", "ice", "prize", "hint",
]  # fmt: skip
Glyph: TypeAlias = Literal[
    "home", "public", "normal", "secure", "entered", "prize", "step", "down", "you", "keeper", "ai", "police",
    "drone", "rival", "own-drone", "ghost", "last-seen", "tripwire", "key", "unread", "file", "record", "device",
    "wall", "log", "loot", "trace", "trail", "shut", "open", "peril", "watcher", "alarm", "attacker", "killer",
    "mender", "passive", "dormant", "self-firing", "orders",
    "mod", "program", "intel", "cover", "shortcut", "lever", "threat", "splice", "beat",
]  # fmt: skip
PortraitRole: TypeAlias = Literal["keeper", "ai", "police", "rival", "drone"]
PORTRAIT_WIDTH, PORTRAIT_HEIGHT = 12, 5

_NEWER_GLYPHS: tuple[Glyph, ...] = (
    "shut", "watcher", "alarm", "attacker", "killer", "mender", "passive", "dormant", "self-firing", "orders",
    "mod", "program", "intel", "cover", "shortcut", "lever", "threat", "splice", "beat",
)  # fmt: skip
"""Their usual signs are newer than format 1, so a sound module may already use one for something else."""


def _colour(text: str) -> str:
    if not re.fullmatch("#[0-9a-fA-F]{6}", text):
        raise ValueError('give a colour as "#rrggbb".')
    return text.lower()


def _glyph(text: str) -> str:
    glyph = without_joiners(text)
    if not len(glyph) == cell_len(glyph) == 1:
        raise ValueError("give one character, one column wide.")
    return glyph


def _up_to(columns: int) -> Checked:
    def read(text: str) -> str:
        if not 0 < cell_len(text) <= columns:
            raise ValueError(f"give a name of 1 to {columns} columns.")
        return text

    return Checked(read)


def _portrait_row(text: str) -> str:
    if cell_len(text) > PORTRAIT_WIDTH:
        raise ValueError(f"give a row of at most {PORTRAIT_WIDTH} columns.")
    return text


def opponent_kinds() -> list[str]:
    """The opponents that a module may rename. A decker's own drones are renamed as programs."""
    return [name for name in content.opponents().kinds if name not in content.programs()]


Short: TypeAlias = Annotated[str, _up_to(15)]
Long: TypeAlias = Annotated[str, _up_to(24)]
Colours: TypeAlias = dict[ColourRole, Annotated[str, Checked(_colour)]]


@frozen
class ThemeNames:
    programs: dict[Annotated[str, Among(content.programs)], Short] = field(factory=dict)
    systems: dict[Annotated[str, Among(lambda: content.system_tables().kinds)], Long] = field(factory=dict)
    opponents: dict[Annotated[str, Among(opponent_kinds)], Long] = field(factory=dict)


@frozen(eq=False)
class Theme:
    format: Annotated[int, Between(1, 10**6)] = FORMAT
    based_on: Annotated[str, Among(lambda: SHIPPED)] = DEFAULT_MODULE
    label: Long = ""
    summary: str = ""
    danger: tuple[Long, ...] = ()
    """Names for the grades of danger, the mildest first."""
    companion: Long = ""
    voice: tuple[str, ...] | str = ()
    """Ways in which the companion gives a `{hint}`."""
    dark: Colours = field(factory=dict)
    light: Colours = field(factory=dict)
    glyphs: dict[Glyph, Annotated[str, Checked(_glyph)]] = field(factory=dict)
    portraits: dict[PortraitRole, tuple[Annotated[str, Drawn(_portrait_row)], ...]] = field(factory=dict)
    names: ThemeNames = field(factory=ThemeNames)
    events: dict[Annotated[str, Among(templates)], tuple[str, ...] | str] = field(factory=dict)


@cache
def shipped(name: str) -> Theme:
    text = content.asset_text(f"modules/{name}.toml")
    return toml_schema.parse(text, Theme) if name == DEFAULT_MODULE else parse(text, name)


def parse(text: str, name: str) -> Theme:
    """Reads a module, and fills in what it leaves out from the one that it is based on. Raises BadFileError."""
    own = toml_schema.parse(text, Theme)
    toml_schema.check_format(own.format, FORMAT)
    if own.danger and len(own.danger) != GRADES:
        raise BadFileError("danger", f"give {GRADES} grades, the mildest first.")
    for role, rows in own.portraits.items():
        if len(rows) != PORTRAIT_HEIGHT:
            raise BadFileError(f"portraits.{role}", f"give {PORTRAIT_HEIGHT} rows.")
    for voice in own.voice:
        _check_slots("voice", voice, ["hint"])
        if "{hint}" not in voice:
            raise BadFileError("voice", "each wording needs `{hint}`, where the hint goes.")
    for event, wordings in own.events.items():
        if not wordings or not all(wordings):
            raise BadFileError(f"events.{event}", "a wording cannot be empty. Leave the line out to keep the usual.")
        for wording in wordings:
            _check_slots(f"events.{event}", wording, list(slots_of(templates()[event])))
    module: Theme = _overlay(evolve(own, label=own.label or one_line(name)[:24]), shipped(own.based_on))
    module = evolve(module, glyphs=_giving_way(own, module))
    _check_glyphs(own, module)
    return module


def _check_slots(place: str, wording: str, known: list[str]) -> None:
    for slot in SLOT.finditer(wording):
        if slot["name"] not in known:
            problem = toml_schema.unknown(place, slot["name"], "slot", known)
            raise problem if known else BadFileError(place, "this event has no slots. Take the braces out.")


def _giving_way(own: Theme, whole: Theme) -> dict[Glyph, str]:
    """A newer glyph whose usual sign the module uses for something else takes a letter instead."""
    spare = (letter for letter in ascii_letters if letter not in whole.glyphs.values())
    taken = [name for name in _NEWER_GLYPHS if name not in own.glyphs and whole.glyphs[name] in own.glyphs.values()]
    return whole.glyphs | dict(zip(taken, spare, strict=False))


def _check_glyphs(own: Theme, whole: Theme) -> None:
    for name, glyph in own.glyphs.items():
        if other := next((each for each in whole.glyphs if each != name and whole.glyphs[each] == glyph), None):
            raise BadFileError(f"glyphs.{name}", f"`{glyph}` is also the glyph of `{other}`. Change one.")


def _overlay(own: Any, base: Any) -> Any:
    """A module, or any part of one, with its gaps filled from the same part of its base."""
    if has(type(own)):
        return type(own)(
            **{key: _overlay(value, getattr(base, key)) for key, value in asdict(own, recurse=False).items()}
        )
    return base | own if isinstance(own, dict) else own or base


def forced_by(system: SystemView | None) -> Theme | None:
    """The module that a system, such as a virtual game, forces on anybody who is in it."""
    kind = content.system_tables().kinds.get(system.kind) if system else None
    if system is None or kind is None or not kind.modules:
        return None
    addresses = [address for address, _ in kind.names]
    place = addresses.index(system.name) if system.name in addresses else len(system.name)
    return shipped(kind.modules[place % len(kind.modules)])


@cache
def vocabulary_of(module: Theme) -> Vocabulary:
    names = {content.opponents().kinds[kind].label: name for kind, name in module.names.opponents.items()}
    names |= {content.programs()[program].label: name for program, name in module.names.programs.items()}
    return Vocabulary(names, module.names.systems, {event: tuple(texts) for event, texts in module.events.items()})


def other_names(module: Theme) -> dict[str, str]:
    """A module's names for programs, opponents and systems, by their real labels."""
    kinds = content.system_tables().kinds
    return {**vocabulary_of(module).names, **{kinds[kind].label: name for kind, name in module.names.systems.items()}}


def voiced(module: Theme, hint: str) -> str:
    return module.voice[len(hint) % len(module.voice)].replace("{hint}", hint)


def danger_of(system: SystemView) -> int:
    """From 0 for none, to the last of the grades. Outside a net in bands, only known ice that runs counts."""
    if system.lane is not None:
        return system.danger
    live = [content.programs()[piece.program] for piece in system.ice if piece.state not in STOPPED]
    return max((GRADES if each.harms else 2 if each.danger > _MILD else 1 for each in live), default=0)


LEAST_CONTRAST = 4.5
_GROUNDS = ("page", "bar", "picked")


def contrast(one: str, other: str) -> float:
    """The contrast ratio of two colours, as WCAG 2 defines it."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: str) -> float:
    shares = (each / 255 for each in bytes.fromhex(colour[1:]))
    red, green, blue = (each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def faint_colours(module: Theme) -> Iterator[str]:
    """The text colours that have too little contrast with some background."""
    for background, colours in (("dark", module.dark), ("light", module.light)):
        grounds = [colour for role, colour in colours.items() if role in _GROUNDS]
        for role, colour in colours.items():
            if role not in (*_GROUNDS, "frame") and min(contrast(colour, each) for each in grounds) < LEAST_CONTRAST:
                yield f"{background}.{role}"
