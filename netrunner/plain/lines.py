"""Reading actions from standard input."""

import sys
from collections.abc import Iterator

from netrunner.protocol.actions import MAX_TEXT


def typed_lines(prompt: str = "") -> Iterator[str]:
    """A line that is too long is cut short, yet still too long, so that it is refused and never held whole."""
    if sys.stdin is None:
        return
    sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace", newline=None)  # type: ignore[union-attr]
    while True:
        if sys.stdin.isatty():
            print(prompt, end="", flush=True)
        if not (line := sys.stdin.readline(MAX_TEXT + 1)):
            return
        yield line.removesuffix("\n")
        while line and not line.endswith("\n"):
            line = sys.stdin.readline(MAX_TEXT + 1)
