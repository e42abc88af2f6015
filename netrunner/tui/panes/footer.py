"""The line of keys at the bottom. Each can be clicked."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from netrunner.tui.commands import COMMANDS
from netrunner.tui.rows import Row, Span, fit, inked, width_of


class Press(NamedTuple):
    """A click that stands for a key."""

    key: str


def footer(entries: Iterable[tuple[str, str, str]], width: int) -> Row:
    """Each entry is a key as shown, its meaning, and the key that a click presses."""
    return inked(fit(_spans(entries), width), "bar")


@cache
def run_footer(width: int, *, is_practice: bool, is_race: bool) -> Row:
    shown = [command for command in COMMANDS if command.footer and (is_race or not command.races)]
    while True:
        entries = [
            (command.shown, command.footer, command.keys[0] * (command.name not in ("move", "pick")))
            for command in shown
        ]
        for gap in (" ", ""):
            if width_of(spans := _spans(entries, gap)) <= width:
                return inked(fit(spans, width), "bar")
        shown.remove(max(reversed(shown), key=lambda each: each.priority * (not (is_practice and each.coaches))))


def _spans(entries: Iterable[tuple[str, str, str]], gap: str = " ") -> Row:
    return tuple(
        span
        for shown, meaning, key in entries
        for span in (Span(f" {shown}", "key", Press(key)), Span(f" {meaning}{gap}", "dim", Press(key)))
    )
