"""How the page that is being drawn looks: its module, colours, glyphs, words and keys."""

import locale
import os
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from typing import NamedTuple

from attrs import evolve, frozen
from rich.cells import cell_len, set_cell_size

from netrunner.content.settings import DEFAULT_MODULE, Background, Keymap, PaletteName, commands_on, key_label
from netrunner.session.preferences import Preferences
from netrunner.text import themes
from netrunner.text.themes import Theme
from netrunner.text.vocabulary import REAL_NAMES, Vocabulary, using_vocabulary
from netrunner.ui.tui.palette import Palette, screen_tables
from netrunner.ui.web.environment import is_served

MOVES = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
"""For each arrow, the steps across and down."""


@cache
def _ascii_for(sign: str) -> str:
    if letters := next((letter for letter, signs in screen_tables().ascii_signs.items() if sign in signs), None):
        return letters
    letters = unicodedata.normalize("NFKD", sign).encode("ascii", "ignore").decode()
    return letters if len(letters) == cell_len(sign) else "?" * cell_len(sign)


def in_ascii(text: str) -> str:
    """The same text in ASCII, and just as wide."""
    return text if text.isascii() else set_cell_size("".join(map(_ascii_for, text)), cell_len(text))


class Terminal(NamedTuple):
    has_few_colours: bool = False
    wants_no_colour: bool = False
    needs_ascii: bool = False
    has_256_colours: bool = False

    def palette(self, chosen: PaletteName) -> PaletteName:
        """By the convention of `NO_COLOR`, the user's own setting wins over it."""
        if chosen == "none" or (self.wants_no_colour and chosen == "module"):
            return "none"
        return "sixteen" if self.has_few_colours else chosen


def detect_terminal(colour_system: str | None) -> Terminal:
    if is_served():
        return Terminal()
    # The console of Linux has no glyph for most of the signs.
    needs_ascii = os.environ.get("TERM") == "linux" or not _takes_utf8()
    has_few_colours = colour_system in ("standard", "windows")
    return Terminal(has_few_colours, bool(os.environ.get("NO_COLOR")), needs_ascii, colour_system == "256")


def _takes_utf8() -> bool:
    """Under the C locale Python writes UTF-8 all the same, so the stream's encoding alone does not tell."""
    # Unless LC_ALL is set, it also swaps that locale for this one.
    was_c_locale = os.environ.get("LC_CTYPE") == "C.UTF-8" and sys.flags.utf8_mode and "PYTHONUTF8" not in os.environ
    encodings = [sys.stdout.encoding] if sys.platform == "win32" else [sys.stdout.encoding, locale.getencoding()]
    return not was_c_locale and all(name.lower().startswith("utf") for name in encodings)


@frozen(eq=False)
class Appearance:
    module: Theme
    palette: Palette
    glyphs: dict[str, str]
    terms: Vocabulary
    keymap: Keymap
    is_ascii: bool
    has_hints: bool


def appearance_of(
    chosen: Preferences, terminal: Terminal, *, forced: Theme | None = None, has_true_names: bool = False
) -> Appearance:
    settings = chosen.settings
    palette = terminal.palette(settings.palette)
    flags = settings.ascii or terminal.needs_ascii, settings.hints, has_true_names or chosen.shows_true_names
    return _build_appearance(
        forced or chosen.module, palette, settings.background, chosen.keymap, flags, terminal.has_256_colours
    )


@cache
def default_appearance() -> Appearance:
    return _build_appearance(themes.shipped(DEFAULT_MODULE), "module", "dark", Keymap(), (False, True, False))


@lru_cache(maxsize=32)
def _build_appearance(
    module: Theme,
    palette: PaletteName,
    background: Background,
    keymap: Keymap,
    flags: tuple[bool, bool, bool],
    has_256_colours: bool = False,
) -> Appearance:
    is_ascii, has_hints, has_true_names = flags
    glyphs = screen_tables().ascii_glyphs if is_ascii else dict[str, str](module.glyphs.items())
    usual = themes.shipped(DEFAULT_MODULE).glyphs
    # A sign of ASCII has other uses in prose.
    signs = {sign: glyphs[name] for name, sign in usual.items() if sign != glyphs[name] and not sign.isascii()}
    terms = evolve(
        REAL_NAMES if has_true_names else themes.vocabulary_of(module),
        signs=signs,
        keys=_key_names(keymap),
        is_for_the_board=True,
    )
    return Appearance(
        module,
        Palette(module, palette, background, has_256_colours=has_256_colours),
        glyphs,
        terms,
        keymap,
        is_ascii,
        has_hints,
    )


def _key_names(keymap: Keymap) -> dict[str, str]:
    """What to say in place of each usual key that the player has rebound."""
    rebound = {name: each for name, each in commands_on("run").items() if keymap.keys[name] != each.keys}
    names = {
        key_label(key): keymap.label(name, place if command.numbered else 0)
        for name, command in rebound.items()
        for place, key in enumerate(command.keys)
        # An arrow in prose is a sign, and never a key.
        if name not in MOVES
    }
    if rebound.keys() & MOVES:
        names |= dict.fromkeys(("Arrows", "The arrows", "the arrows"), " ".join(map(keymap.label, MOVES)))
    return names | ({"a digit": f"one of {keymap.label('option')}"} if "option" in rebound else {})


_current = ContextVar[Appearance | None]("appearance", default=None)


def appearance() -> Appearance:
    return _current.get() or default_appearance()


@contextmanager
def using_appearance(chosen: Appearance) -> Iterator[None]:
    """An appearance applies only while drawing, so that saves and JSON always have the true names."""
    token = _current.set(chosen)
    try:
        with using_vocabulary(chosen.terms):
            yield
    finally:
        _current.reset(token)


def glyph(name: str) -> str:
    return appearance().glyphs[name]


def edges() -> tuple[str, str]:
    """The two ends of a chip or a box. Where there are no tints to set it off, it has brackets."""
    return (" ", " ") if appearance().palette.has_tints else ("[", "]")


def key_for(command: str, place: int | None = None) -> str:
    return appearance().keymap.label(command, place)
