"""Reading actions from standard input."""

import io
import sys
from collections.abc import Iterator

from netrunner.protocol.actions import MAX_TEXT

_LONGEST_READ = 4 * MAX_TEXT


def typed_lines() -> Iterator[str]:
    """A line that is far too long is cut short, yet still too long, so that it is refused and never held whole."""
    if sys.stdin is None:
        return
    stream = io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig", errors="replace")
    while line := stream.readline(_LONGEST_READ):
        yield line.removesuffix("\n")
        while line and not line.endswith("\n"):
            line = stream.readline(_LONGEST_READ)
