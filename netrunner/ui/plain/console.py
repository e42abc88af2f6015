"""Lines in and out, in characters that any locale, pipe or screen reader can take."""

import os
import shlex
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from netrunner.core.text import printable
from netrunner.protocol.actions import MAX_TEXT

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


_SIGNS = str.maketrans({"−": "-", "–": "-", "—": "-", "→": "->", "×": "x", "…": "...", "’": "'"})


def ascii_signs(text: str) -> str:
    return text.replace(" · ", ", ").translate(_SIGNS)


def as_argument(path: Path) -> str:
    """A path as a shell will read it back, in characters that can be shown and copied."""
    name = f"./{path}" if str(path).startswith("-") else str(path)
    if sys.platform == "win32":
        # Windows knows only double quotes, which no name there can hold.
        return f'"{name}"'
    if all(map(_can_be_shown, name)):
        return shlex.quote(name)
    spelt = "".join(each if _can_be_shown(each) and each not in "%\\'" else _in_octal(each) for each in name)
    return f"\"$(printf '{spelt}')\""


def _can_be_shown(letter: str) -> bool:
    return letter.isprintable() and bool(letter.encode(sys.stderr.encoding or "utf-8", "ignore"))


def _in_octal(letter: str) -> str:
    return "".join(f"\\{byte:03o}" for byte in os.fsencode(letter))
