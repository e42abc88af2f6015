"""All that can be done and is on no card, as one searchable list: Textual's command palette, with other contents."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text
from textual.command import Hit, Hits, Provider

from netrunner.protocol.view import View
from netrunner.text.words import listed
from netrunner.ui.tui.menus.items import MenuItem
from netrunner.ui.tui.panes import card_text
from netrunner.ui.tui.preview import preview_of
from netrunner.ui.tui.rows import padded

_MOST_LISTED, _LABEL_WIDTH = 200, 26


class Line(NamedTuple):
    item: MenuItem
    head: str
    detail: str


def lines_for(view: View, items: Sequence[MenuItem]) -> list[Line]:
    """Worded at once, since the palette searches later, where the page's appearance is not in force."""
    lines = []
    for item in items:
        if item.macro:
            preview = preview_of(view, item)
            risks = [risk.text for risk in card_text.risks_of(view, item, preview)]
            figures = f"{card_text.time_of(item):>8}{card_text.odds_of(view, item).text:>7}"
            detail = listed(
                *(each.text for each in card_text.asides_of(item)),
                *risks,
                *card_text.gains_of(view, item, preview),
                between="; ",
            )
        else:
            figures, detail = "", f"not now: {card_text.why_not(view, item)}"
        lines.append(Line(item, f"{padded(item.label, _LABEL_WIDTH)}{figures:<15}  ", detail))
    return lines


def provider_of(lines: Sequence[Line], take: Callable[[MenuItem], object]) -> type[Provider]:
    def hits(query: str) -> Iterator[Hit]:
        words = query.casefold().split()
        found = (each for each in lines if all(word in _searched(each) for word in words))
        for place, line in enumerate(islice(found, _MOST_LISTED)):
            is_long = cell_len(line.head + line.detail) > 3 * _LABEL_WIDTH - 4
            text = Text.assemble(
                (line.head, "bold" if line.item.macro else ""), f"\n  {line.detail}" if is_long else line.detail
            )
            is_named = all(word in line.head.casefold() for word in words)
            yield Hit(is_named / 2 + 1 / (2 + place), text, partial(take, line.item), text=line.item.label)

    class Actions(Provider):
        async def discover(self) -> Hits:
            for hit in hits(""):
                yield hit

        async def search(self, query: str) -> Hits:
            for hit in hits(query):
                yield hit

    return Actions


def _searched(line: Line) -> str:
    typed = line.item.option.text if line.item.option else ""
    return f"{line.head} {line.detail} {typed}".casefold()
