"""Inks and glyphs, from `assets/screen.toml`."""

from functools import cache

from attrs import frozen
from rich.style import Style

from netrunner import content


@frozen
class Look:
    inks: dict[str, str]
    glyphs: dict[str, str]


@cache
def _look() -> Look:
    return content.load("screen", Look)


@cache
def style_of(inks: str) -> Style:
    return Style.chain(*(Style.parse(_look().inks[name]) for name in ("page", *inks.split())))


def glyph(name: str) -> str:
    return _look().glyphs[name]
