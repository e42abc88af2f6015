"""An `Appearance` as stock widgets need it: a Textual theme, a filter for plain terminals, and `Content`."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import count

from rich.color import Color as RichColor
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.content import Content
from textual.filter import LineFilter
from textual.theme import Theme

from netrunner.ui.tui.appearance import Appearance, appearance, in_ascii
from netrunner.ui.tui.palette import Palette, screen_tables
from netrunner.ui.tui.rows import Span

_WIDGET_SIGNS = str.maketrans({"▼": "v", "╸": "=", "╺": "-", "▔": "-", **dict.fromkeys("▏▎▍▌▋▊▉▐▕", "|")})
"""Those of Textual's that the game's own text never has."""
_VARIABLES = {
    "text": "text",
    "text-muted": "dim",
    "text-disabled": "dim",
    "foreground-muted": "dim",
    "border": "accent",
    "border-blurred": "frame",
    "ansi-background": "page",
    "ansi-foreground": "text",
    "block-cursor-foreground": "page",
    "block-cursor-background": "accent",
    "block-cursor-blurred-foreground": "bright",
    "block-cursor-blurred-background": "picked",
    "block-hover-background": "picked",
    "input-cursor-foreground": "page",
    "input-cursor-background": "bright",
    "input-selection-foreground": "page",
    "input-selection-background": "accent",
    "footer-background": "bar",
    "footer-item-background": "bar",
    "footer-key-background": "transparent",
    "footer-key-foreground": "accent",
    "footer-description-background": "transparent",
    "footer-description-foreground": "dim",
    **dict.fromkeys(("scrollbar", "scrollbar-hover"), "frame"),
    "scrollbar-active": "accent",
    **dict.fromkeys((f"scrollbar-{part}" for part in ("background", "background-hover", "background-active")), "bar"),
    "scrollbar-corner-color": "bar",
}
"""Textual's variables, each with the colour of a module that it takes."""
_STYLES = {
    # With a module's colours; with the sixteen, where a console shows bold black as grey; with none.
    "block-cursor-text-style": ("bold", "none", "none"),
    "block-cursor-blurred-text-style": ("bold", "underline", "underline"),
    "input-cursor-text-style": ("none", "none", "none"),
    "focus-text-style": ("bold", "bold", "bold reverse"),
    "edge": ("blank", "round", "round"),
}
_GROUNDS = ("page", "bar", "picked", *screen_tables().tints)
_INK = RichColor.parse("white")
_numbers = count()


def theme_of(palette: Palette) -> Theme:
    """Each of the module's colours is also a variable, such as `$bar`."""
    return _theme(palette.name, palette.background, tuple(palette.colours.items()))


@lru_cache
def _theme(name: str, background: str, given: tuple[tuple[str, str], ...]) -> Theme:
    plainness = {"sixteen": 1, "none": 2}.get(name, 0)
    colours = {role: (colour, f"ansi_{colour}", _without_colour(role))[plainness] for role, colour in given}
    variables = {variable: colours.get(role, role) for variable, role in _VARIABLES.items()}
    variables |= {variable: styles[plainness] for variable, styles in _STYLES.items()}
    return Theme(
        f"module-{next(_numbers)}",
        primary=colours["accent"],
        secondary=colours["wire"],
        accent=colours["accent"],
        warning=colours["warn"],
        error=colours["danger"],
        success=colours["good"],
        foreground=colours["text"],
        background=colours["page"],
        surface=colours["bar"],
        panel=colours["bar"],
        dark=background == "dark",
        ansi=bool(plainness),
        variables=colours | variables,
    )


def _without_colour(role: str) -> str:
    return "ansi_default" if role in _GROUNDS else f"ansi_{_INK.name}"


class _NoColourFilter(LineFilter):
    """A ground of any ink's colour shows as reverse. Textual drops `reverse` from the style of a list's cursor."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [each._replace(style=self._plain(each.style or Style())) for each in segments]

    def _plain(self, style: Style) -> Style:
        is_inked = style.bgcolor is not None and style.bgcolor.number == _INK.number
        return style + Style(color="default", bgcolor="default", dim=False, reverse=is_inked != bool(style.reverse))


class _AsciiFilter(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [each._replace(text=in_ascii(each.text.translate(_WIDGET_SIGNS))) for each in segments]


_ASCII, _NO_COLOUR = _AsciiFilter(), _NoColourFilter()


def filters_for(chosen: Appearance) -> list[LineFilter]:
    """In place of Textual's own, which would change the terminal's sixteen colours, and obey an empty `NO_COLOR`."""
    wanted = (_ASCII, chosen.is_ascii), (_NO_COLOUR, chosen.palette.name == "none")
    return [each for each, is_wanted in wanted if is_wanted]


def inked_text(text: str, ink: str = "") -> Content:
    """Text for a stock widget, which is never read as markup, in inks of `assets/screen.toml`."""
    style = _style(ink, has_colour=appearance().palette.name != "none")
    return Content.styled(text, style) if style else Content(text)


def content_of(*rows: Iterable[Span]) -> Content:
    """Rows of spans, as lines of text for a stock widget."""
    return Content("\n").join(Content("").join(inked_text(span.text, span.ink) for span in row) for row in rows)


@lru_cache(maxsize=256)
def _style(inks: str, *, has_colour: bool) -> str:
    book = screen_tables()
    recipes = ((book.inks[ink] if has_colour else book.mono.get(ink, "")) for ink in inks.split())
    return " ".join(filter(None, recipes)).replace("{", "$").replace("}", "")
