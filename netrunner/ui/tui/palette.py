"""A module's colours, as the styles that the inks of `assets/screen.toml` stand for."""

from functools import cache
from typing import get_args

from attrs import frozen
from rich.color import Color, ColorSystem, blend_rgb, parse_rgb_hex
from rich.style import Style

from netrunner import content
from netrunner.content.settings import Background, PaletteName
from netrunner.text.themes import LEAST_CONTRAST, ColourRole, Theme, contrast

_CHIP_TINT = {"dark": 0.22, "light": 0.13}
_NOT_TEXT = ("page", "bar", "picked", "frame")
_GREYS = 25
"""The steps from black to white on a terminal with 256 colours."""


@frozen
class ScreenTables:
    inks: dict[str, str]
    tints: dict[str, tuple[str, float]]
    blends: dict[str, tuple[str, str]]
    greys: dict[str, int]
    mono: dict[str, str]
    sixteen: dict[str, dict[str, str]]
    colour_blind: dict[str, dict[str, str]]
    ascii_glyphs: dict[str, str]
    ascii_signs: dict[str, str]


@cache
def screen_tables() -> ScreenTables:
    return content.load("screen", ScreenTables)


def _mixed(ground: str, colour: str, share: float) -> str:
    return blend_rgb(parse_rgb_hex(ground[1:]), parse_rgb_hex(colour[1:]), share).hex


def _grey_grounds(colours: dict[str, str], background: Background) -> dict[str, str]:
    """Among 256 colours, the nearest to a faint tint is the page itself or something garish. The greys are finer.

    A ground stays nearer to the page where its text could not be read otherwise.
    """
    rgb, away = parse_rgb_hex(colours["page"][1:]), 1 if background == "dark" else -1
    start = max(1, min(_GREYS - 1, round((max(rgb) + min(rgb)) / 2 / 255 * _GREYS)))
    roles = *get_args(ColourRole), *screen_tables().blends
    texts = {role: _rounded(colours[role]) for role in roles if role not in _NOT_TEXT}
    grounds = {}
    for name, steps in screen_tables().greys.items():
        levels = (round(255 * max(0, min(_GREYS, start + away * each)) / _GREYS) for each in range(steps, -1, -1))
        greys = ["#" + f"{level:02x}" * 3 for level in levels]
        on_it = [texts[name.removesuffix("_tint")]] if name.endswith("_tint") else texts.values()
        readable = (each for each in greys if all(contrast(text, _rounded(each)) >= LEAST_CONTRAST for text in on_it))
        grounds[name] = next(readable, greys[-1])
    return grounds


@cache
def _rounded(colour: str) -> str:
    return Color.parse(colour).downgrade(ColorSystem.EIGHT_BIT).get_truecolor().hex


class Palette:
    def __init__(
        self, module: Theme, name: PaletteName, background: Background, *, has_256_colours: bool = False
    ) -> None:
        book, self._styles = screen_tables(), dict[str, Style]()
        colours = dict[str, str]((module.light if background == "light" else module.dark).items())
        if name == "colour-blind":
            colours |= book.colour_blind[background]
        elif name == "sixteen":
            colours = book.sixteen[background]
        self.has_tints = name in ("module", "colour-blind")
        if name != "sixteen":
            colours |= {role: _mixed(colours[one], colours[other], 0.5) for role, (one, other) in book.blends.items()}
        shares = book.tints | {f"{role}_tint": (role, _CHIP_TINT[background]) for role in colours}
        for tint, (role, share) in shares.items():
            colours = colours | {
                tint: _mixed(colours["page"], colours[role], share) if self.has_tints else colours["page"]
            }
        if has_256_colours and self.has_tints:
            colours |= _grey_grounds(colours, background)
        self.name, self.background, self.colours = name, background, colours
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
