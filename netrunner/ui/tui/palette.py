"""Inks as styles, and signs as ASCII: the last step before the terminal."""

import unicodedata
from functools import cache

from attrs import frozen
from rich.cells import cell_len, set_cell_size
from rich.style import Style

from netrunner import content
from netrunner.content.settings import Background, PaletteName
from netrunner.text.themes import Theme


@frozen
class ScreenTables:
    inks: dict[str, str]
    mono: dict[str, str]
    sixteen: dict[str, dict[str, str]]
    colour_blind: dict[str, dict[str, str]]
    ascii_glyphs: dict[str, str]
    ascii_signs: dict[str, str]


@cache
def screen_tables() -> ScreenTables:
    return content.load("screen", ScreenTables)


class Palette:
    def __init__(self, module: Theme, name: PaletteName, background: Background) -> None:
        book, self._styles = screen_tables(), dict[str, Style]()
        colours = dict[str, str]((module.light if background == "light" else module.dark).items())
        if name == "colour-blind":
            colours |= book.colour_blind[background]
        elif name == "sixteen":
            colours = book.sixteen[background]
        self._inks = {ink: recipe.format(**colours) for ink, recipe in book.inks.items()}
        if name == "none":
            self._inks = {ink: book.mono.get(ink, "") for ink in book.inks}
        elif name == "sixteen":
            # A console shows bold black as grey.
            self._inks = {ink: each.replace("bold black", "black") for ink, each in self._inks.items()}

    def style(self, inks: str) -> Style:
        if inks not in self._styles:
            layers = sorted((self._inks[ink] for ink in inks.split()), key=lambda each: not each.startswith("on "))
            self._styles[inks] = Style.chain(*map(Style.parse, (self._inks["page"], *layers)))
        return self._styles[inks]


@cache
def _ascii_for(sign: str) -> str:
    if letters := next((letter for letter, signs in screen_tables().ascii_signs.items() if sign in signs), None):
        return letters
    letters = unicodedata.normalize("NFKD", sign).encode("ascii", "ignore").decode()
    return letters if len(letters) == cell_len(sign) else "?" * cell_len(sign)


def in_ascii(text: str) -> str:
    """The same text in ASCII, and just as wide."""
    return text if text.isascii() else set_cell_size("".join(map(_ascii_for, text)), cell_len(text))
