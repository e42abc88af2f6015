"""Lines in and out."""

import sys
from collections.abc import Iterable, Iterator

from netrunner.core.text import printable
from netrunner.protocol.actions import MAX_TEXT
from netrunner.ui.plain.signs import ascii_signs

_ENCODING = "utf-8-sig"


def typed_lines(prompt: str = "") -> Iterator[str]:
    """A line that is too long is cut short, yet still too long, so that it is refused and never held whole."""
    if sys.stdin is None:
        return
    # A career reads in several turns, and a stream that has been read from cannot be set up again.
    if sys.stdin.encoding != _ENCODING:
        sys.stdin.reconfigure(encoding=_ENCODING, errors="replace", newline=None)  # type: ignore[union-attr]
    while True:
        if sys.stdin.isatty():
            print(prompt, end="", flush=True)
        if not (line := sys.stdin.readline(MAX_TEXT + 1)):
            return
        yield line.removesuffix("\n")
        while line and not line.endswith("\n"):
            line = sys.stdin.readline(MAX_TEXT + 1)


def say(lines: Iterable[str]) -> None:
    print("\n".join(printable(ascii_signs(line)) for line in lines), flush=True)
