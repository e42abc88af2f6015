"""The line of keys at the bottom. Each can be clicked."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from netrunner.content.settings import Keymap, commands, commands_on
from netrunner.ui.tui.appearance import appearance
from netrunner.ui.tui.rows import Row, Span, fit, inked, width_of

Offer: TypeAlias = str | tuple[str, str]
"""A command; or some commands with spaces between them, and what they do here."""

UP_DOWN, LEFT_RIGHT = "up down", "left right"
_WORTH_A_GAP = 3


class Press(NamedTuple):
    """A click that stands for a key."""

    command: str


def footer(offers: Iterable[Offer], width: int) -> Row:
    """The keys on offer, and then the command palette's if there is room."""
    offers, keymap = list(offers), appearance().keymap
    tries = (_spans(shown, keymap, gap) for shown, gap in (([*offers, "palette"], " "), (offers, " "), (offers, "")))
    return inked(fit(next((row for row in tries if width_of(row) <= width), _spans(offers, keymap, "")), width), "bar")


@lru_cache(maxsize=16)
def run_footer(width: int, keymap: Keymap, *, is_practice: bool, is_race: bool) -> Row:
    book = commands_on("run")
    names = [name for name, each in book.items() if each.footer and (is_race or not each.races) and name != "exit"]
    names.sort(key=lambda name: name != "next-pane")
    arrows = f"{UP_DOWN} {LEFT_RIGHT}", "pick"
    offers: dict[Offer, int] = {arrows: 2}
    offers |= {name: 0 if is_practice and book[name].coaches else book[name].priority for name in names}
    while True:
        # The lesser keys go before the gaps between keys do.
        for gap in (" ", "") if max(offers.values()) <= _WORTH_A_GAP else (" ",):
            if width_of(spans := _spans(offers, keymap, gap)) <= width:
                return inked(fit(spans, width), "bar")
        del offers[max(reversed(offers), key=offers.__getitem__)]


def _spans(offers: Iterable[Offer], keymap: Keymap, gap: str) -> Row:
    spans: list[Span] = []
    for offer in offers:
        names, meaning = (offer, commands()[offer].footer) if isinstance(offer, str) else offer
        keys, last = [keymap.label(name) for name in names.split()], names.split()[-1]
        shown = ("" if all(len(key) == 1 for key in keys) else "/").join(keys)
        hit = None if commands()[last].numbered else Press(last)
        spans += Span(f" {shown}", "key", hit), Span(f" {meaning}{gap}", "dim", hit)
    return tuple(spans)
