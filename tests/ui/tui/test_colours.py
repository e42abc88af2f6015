"""Text can be read, and states told apart, in every palette."""

from itertools import combinations
from math import dist

import pytest
from rich.color import ColorSystem
from rich.terminal_theme import TerminalTheme

from netrunner.text.themes import SHIPPED, contrast, shipped
from netrunner.ui.tui.appearance import in_ascii
from netrunner.ui.tui.palette import Palette, screen_tables

GROUNDS = [ink for ink, recipe in screen_tables().inks.items() if recipe.startswith("on ")]
NOT_TEXT = ("frame", "banner", *GROUNDS)
LOW, HIGH = 0xAA, 0xFF
CONSOLE = TerminalTheme(
    (0, 0, 0),
    (LOW, LOW, LOW),
    [(LOW * (n & 1), LOW * (n >> 1 & 1), LOW * (n >> 2)) for n in range(8)],
    [tuple(HIGH if n >> bit & 1 else 0x55 for bit in range(3)) for n in range(8)],
)
DICHROMATS = {
    # Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
    "protan": ((0.152286, 1.052583, -0.204868), (0.114503, 0.786281, 0.099216), (-0.003882, -0.048116, 1.051998)),
    "deutan": ((0.367322, 0.860646, -0.227968), (0.280085, 0.672501, 0.047413), (-0.011820, 0.042940, 0.968881)),
}


def faint_inks(palette, system):
    for ink in (each for each in screen_tables().inks if each not in NOT_TEXT):
        for ground in ("", *GROUNDS):
            style = palette.style(f"{ink} {ground}" if ink != "page" else ground)
            colours = (each.downgrade(system).get_truecolor(CONSOLE).hex for each in (style.color, style.bgcolor))
            if (ratio := contrast(*colours)) < 4.5:
                yield ink, ground, round(ratio, 2)


def test_contrast_is_that_of_the_standard():
    assert contrast("#000000", "#ffffff") == 21
    assert round(contrast("#777777", "#ffffff"), 2) == 4.48


@pytest.mark.parametrize("system", [ColorSystem.TRUECOLOR, ColorSystem.EIGHT_BIT], ids=["24-bit", "256"])
@pytest.mark.parametrize("background", ["dark", "light"])
@pytest.mark.parametrize("palette", ["module", "colour-blind", "sixteen"])
@pytest.mark.parametrize("name", SHIPPED)
def test_no_text_is_under_a_contrast_of_four_and_a_half(name, palette, background, system):
    assert (
        list(
            faint_inks(
                Palette(shipped(name), palette, background, has_256_colours=system == ColorSystem.EIGHT_BIT), system
            )
        )
        == []
    )


def seen_by(matrix, colour):
    linear = [(each / 255) ** 2.2 for each in bytes.fromhex(colour[1:])]
    mixed = (sum(weight * each for weight, each in zip(row, linear, strict=True)) for row in matrix)
    return [255 * max(0, min(1, each)) ** (1 / 2.2) for each in mixed]


@pytest.mark.parametrize("eye", DICHROMATS)
@pytest.mark.parametrize("background", ["dark", "light"])
def test_good_warn_and_danger_stay_apart_without_red_or_green(eye, background):
    colours = [
        seen_by(DICHROMATS[eye], screen_tables().colour_blind[background][role]) for role in ("good", "warn", "danger")
    ]
    assert min(dist(one, other) for one, other in combinations(colours, 2)) > 55


def test_with_no_colour_the_cursor_you_and_an_enemy_differ():
    styles = [
        Palette(shipped("neon"), "none", "dark").style(ink)
        for ink in ("", "bright", "danger", "cursor", "you", "alarm")
    ]
    assert len(set(styles)) == len(styles)
    assert not any(style.color or style.bgcolor for style in styles)


def test_no_two_glyphs_of_ascii_are_alike():
    glyphs = screen_tables().ascii_glyphs
    assert set(glyphs) == set(shipped("marquee").glyphs)
    assert len(set(glyphs.values())) == len(glyphs)
    assert "".join(glyphs.values()).isascii()


def test_text_keeps_its_width_in_ascii():
    assert in_ascii("╭─ Zoë e\u0301 漢 →") == "+- Zoe e ?? >"
