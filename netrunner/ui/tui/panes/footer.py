"""The last row of a `CanvasPage`, which names the keys for its footer."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from netrunner.content.settings import Keymap, commands_on
from netrunner.ui.tui.bindings import ARROWS, LEFT_RIGHT, UP_DOWN, FooterKey, Offer
from netrunner.ui.tui.rows import Press as Press
from netrunner.ui.tui.rows import Row, Span

__all__ = ["LEFT_RIGHT", "UP_DOWN", "Keys", "Offer", "Press", "footer", "run_footer"]


class Keys(NamedTuple):
    offers: tuple[Offer, ...]


def footer(offers: Iterable[Offer], width: int) -> Row:
    return (Span(" " * width, hit=Keys(tuple(offers))),)


@cache
def run_footer(width: int, _keymap: Keymap, *, is_practice: bool, is_race: bool) -> Row:
    book = commands_on("run")
    names = [name for name, each in book.items() if each.footer and (is_race or not each.races) and name != "exit"]
    names.sort(key=lambda name: name != "next-pane")
    keys = [FooterKey(name, priority=0 if is_practice and book[name].coaches else None) for name in names]
    return footer([FooterKey(ARROWS, "pick", 2), *keys], width)
