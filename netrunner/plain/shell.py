"""Commands that the player is told to type."""

import shlex
import sys


def as_argument(path: object) -> str:
    """Windows knows only double quotes, which no name there can hold."""
    return f'"{path}"' if sys.platform == "win32" else shlex.quote(str(path))
