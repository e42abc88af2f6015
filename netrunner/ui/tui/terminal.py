"""What the terminal can show."""

import locale
import os
import sys
from typing import NamedTuple

from netrunner.content.settings import PaletteName


class Terminal(NamedTuple):
    has_few_colours: bool = False
    wants_no_colour: bool = False
    needs_ascii: bool = False

    def palette(self, chosen: PaletteName) -> PaletteName:
        """By the convention of `NO_COLOR`, the user's own setting wins over it."""
        if chosen == "none" or (self.wants_no_colour and chosen == "module"):
            return "none"
        return "sixteen" if self.has_few_colours else chosen


def detect(colour_system: str | None) -> Terminal:
    # The console of Linux has no glyph for most of the signs.
    needs_ascii = os.environ.get("TERM") == "linux" or not _takes_utf8()
    return Terminal(colour_system in ("standard", "windows"), bool(os.environ.get("NO_COLOR")), needs_ascii)


def _takes_utf8() -> bool:
    """Under the C locale Python writes UTF-8 all the same, so the stream's encoding alone does not tell."""
    # Unless LC_ALL is set, it also swaps that locale for this one.
    was_c_locale = os.environ.get("LC_CTYPE") == "C.UTF-8" and sys.flags.utf8_mode and "PYTHONUTF8" not in os.environ
    encodings = [sys.stdout.encoding] if sys.platform == "win32" else [sys.stdout.encoding, locale.getencoding()]
    return not was_c_locale and all(name.lower().startswith("utf") for name in encodings)
