"""How the page that is being drawn looks: its module, colours, glyphs, words and keys."""

import locale
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from typing import NamedTuple

from attrs import evolve, frozen

from netrunner.content.commands import Keymap, commands_on, key_label
from netrunner.content.settings import DEFAULT_MODULE, Background, PaletteName
from netrunner.session.preferences import Preferences
from netrunner.text import themes
from netrunner.text.themes import Theme
from netrunner.text.vocabulary import REAL_NAMES, Vocabulary, using_vocabulary
from netrunner.ui.tui.cursor import MOVES
from netrunner.ui.tui.palette import Palette, screen_tables


class Terminal(NamedTuple):
    has_few_colours: bool = False
    wants_no_colour: bool = False
    needs_ascii: bool = False

    def palette(self, chosen: PaletteName) -> PaletteName:
        """By the convention of `NO_COLOR`, the user's own setting wins over it."""
        if chosen == "none" or (self.wants_no_colour and chosen == "module"):
            return "none"
        return "sixteen" if self.has_few_colours else chosen


def detect_terminal(colour_system: str | None) -> Terminal:
    # The console of Linux has no glyph for most of the signs.
    needs_ascii = os.environ.get("TERM") == "linux" or not _takes_utf8()
    return Terminal(colour_system in ("standard", "windows"), bool(os.environ.get("NO_COLOR")), needs_ascii)


def _takes_utf8() -> bool:
    """Under the C locale Python writes UTF-8 all the same, so the stream's encoding alone does not tell."""
    # Unless LC_ALL is set, it also swaps that locale for this one.
    was_c_locale = os.environ.get("LC_CTYPE") == "C.UTF-8" and sys.flags.utf8_mode and "PYTHONUTF8" not in os.environ
    encodings = [sys.stdout.encoding] if sys.platform == "win32" else [sys.stdout.encoding, locale.getencoding()]
    return not was_c_locale and all(name.lower().startswith("utf") for name in encodings)


@frozen(eq=False)
class Look:
    module: Theme
    palette: Palette
    glyphs: dict[str, str]
    terms: Vocabulary
    keymap: Keymap
    is_ascii: bool
    has_hints: bool


def look_of(
    chosen: Preferences, terminal: Terminal, *, forced: Theme | None = None, has_true_names: bool = False
) -> Look:
    settings = chosen.settings
    palette = terminal.palette(settings.palette)
    flags = settings.ascii or terminal.needs_ascii, settings.hints, has_true_names or chosen.shows_true_names
    return _build_look(forced or chosen.module, palette, settings.background, chosen.keymap, flags)


@cache
def usual_look() -> Look:
    return _build_look(themes.shipped(DEFAULT_MODULE), "module", "dark", Keymap(), (False, True, False))


@lru_cache(maxsize=32)
def _build_look(
    module: Theme, palette: PaletteName, background: Background, keymap: Keymap, flags: tuple[bool, bool, bool]
) -> Look:
    is_ascii, has_hints, has_true_names = flags
    glyphs = screen_tables().ascii_glyphs if is_ascii else dict[str, str](module.glyphs.items())
    usual = themes.shipped(DEFAULT_MODULE).glyphs
    # A sign of ASCII has other uses in prose.
    signs = {sign: glyphs[name] for name, sign in usual.items() if sign != glyphs[name] and not sign.isascii()}
    terms = evolve(REAL_NAMES if has_true_names else themes.vocabulary_of(module), signs=signs, keys=_key_names(keymap))
    return Look(module, Palette(module, palette, background), glyphs, terms, keymap, is_ascii, has_hints)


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


_current = ContextVar[Look | None]("look", default=None)


def look() -> Look:
    return _current.get() or usual_look()


@contextmanager
def using_look(chosen: Look) -> Iterator[None]:
    """A look applies only while drawing, so that saves and JSON always have the true names."""
    token = _current.set(chosen)
    try:
        with using_vocabulary(chosen.terms):
            yield
    finally:
        _current.reset(token)


def glyph(name: str) -> str:
    return look().glyphs[name]


def key_for(command: str, place: int | None = None) -> str:
    return look().keymap.label(command, place)
