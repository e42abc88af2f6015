"""Commands that the player is told to type."""

import os
import shlex
import sys
from pathlib import Path


def as_argument(path: Path) -> str:
    """As a shell will read it back, in characters that can be shown and copied."""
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
