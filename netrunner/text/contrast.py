"""How well a module's text stands out from its backgrounds."""

from collections.abc import Iterator

from netrunner.text.modules import Module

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


def faint_colours(module: Module) -> Iterator[str]:
    """The text colours that have too little contrast with some background."""
    for background, colours in (("dark", module.dark), ("light", module.light)):
        grounds = [colour for role, colour in colours.items() if role in _GROUNDS]
        for role, colour in colours.items():
            if role not in (*_GROUNDS, "frame") and min(contrast(colour, each) for each in grounds) < LEAST_CONTRAST:
                yield f"{background}.{role}"
