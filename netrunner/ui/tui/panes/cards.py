"""The cards for the target under the cursor: a name, the odds, and short lines for time, gain and risk."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from rich.cells import cell_len

from netrunner.protocol.options import Option
from netrunner.protocol.view import View
from netrunner.text.words import counted
from netrunner.ui.tui.appearance import appearance, key_for
from netrunner.ui.tui.menus.hand import Card
from netrunner.ui.tui.menus.items import MenuItem
from netrunner.ui.tui.panes import card_text
from netrunner.ui.tui.panes.card_text import Risk
from netrunner.ui.tui.preview import preview_of
from netrunner.ui.tui.rows import Block, Row, Span, beside, filled, inked, lines_of, spread, width_of

_LEAST_WIDTH, _WIDEST, _LEAST_RISK_ROWS, _KEY_WIDTH = 17, 44, 2, 4
_INSIDE_A_NAME = re.compile(r"(?<=\w) (?=[A-Z]\b)|(?<=\d) (?=s\b)")
"""The space in `Alarm B` and in `0.5 s`."""

Seen: TypeAlias = Callable[[Sequence[Option]], bool | None]
"""Whether an item's steps will succeed, if the player has seen their dice before."""


class Pick(NamedTuple):
    """What a click on a card means."""

    digit: int


def draw_cards(
    view: View, cards: Sequence[Card], focused: Card | None, width: int, height: int, seen: Seen = lambda _steps: None
) -> Block:
    if not cards:
        return filled([(), (Span("  Nothing to do to this from here.", "dim"),)], width, height)
    gap: Block = [(Span(" "),)] * height
    blocks: list[Block] = []
    for card, size in zip(cards, _widths(view, cards, width), strict=True):
        mark = card_text.seen_mark(seen(card.item.steps) if card.item.macro else None)
        blocks += _draw_card(view, card, size, height, mark, is_focused=card == focused), gap
    return filled(beside(*blocks[:-1]), width, height)


def _lines(text: str, width: int) -> list[str]:
    return [line.replace("\N{NBSP}", " ") for line in lines_of(_INSIDE_A_NAME.sub("\N{NBSP}", text), width)]


def _wrapped(text: str, width: int, ink: str) -> Block:
    return [(Span(line, ink),) for line in _lines(text, width)]


def _widths(view: View, cards: Sequence[Card], width: int) -> list[int]:
    """Equal, unless a long name needs more and the others can spare it."""
    room = min(width + 1, len(cards) * (_WIDEST + 1)) - len(cards)
    needs = [max(_LEAST_WIDTH, _title_width(view, card)) for card in cards]
    widths = needs if sum(needs) <= room else [min(need, room // len(cards)) for need in needs]
    for _ in range(room - sum(widths)):
        widths[widths.index(min(widths))] += 1
    return widths


def _title_width(view: View, card: Card) -> int:
    odds = card_text.odds_of(view, card.item).text
    return cell_len(f" {key_for('option', card.digit)}  {card.item.label} {odds} ".replace("  ", " ") + " ")


def _draw_card(view: View, card: Card, width: int, height: int, mark: Row, *, is_focused: bool) -> Block:
    item, odds = card.item, card_text.odds_of(view, card.item)
    can = item.macro is not None
    key_ink = "cursor" if is_focused else "chip-dim" if not can else "chip-danger" if item.pressing else "chip-accent"
    key = Span(f" {key_for('option', card.digit)} ", key_ink)
    # Odds that would break the name go on the next row, beside the time.
    is_crowded = can and _title_width(view, card) > width
    end = (odds, Span(" ")) if odds.text and not is_crowded else ()
    first, *more = _lines(item.label, max(4, width - width_of((key, *end)) - 1 - bool(end)))
    ink = "bright" if can else "dim"
    title = [spread((key, Span(f" {first}", ink)), end, width)]
    body = _wrapped(" ".join(more), width - 1, ink) if more else []
    if can:
        beside_time = mark or ((odds, Span(" ")) if odds.text and is_crowded else ())
        body += _details(view, item, width - 1, height - 1 - len(body), beside_time)
    else:
        body += _wrapped(card_text.why_not(view, item), width - 1, "dim")
    edge = Span(" ") if appearance().palette.has_tints else Span("│", "key" if is_focused else "frame")
    rows = title + [(edge, *row) for row in filled(body, width - 1, height - 1)]
    return [inked(row, "picked" if is_focused else "panel", Pick(card.digit)) for row in rows]


def unshown_risks(view: View, cards: Sequence[Card], card: Card, width: int) -> list[str]:
    """The grave risks that a card of the least height has no room for."""
    size = _widths(view, cards, width)[cards.index(card)]
    risks = card_text.risks_of(view, card.item, preview_of(view, card.item)) if card.item.macro else []
    room = _LEAST_RISK_ROWS - (len(_lines(card.item.label, size - _KEY_WIDTH)) > 1)
    return _fit_risks(risks, size - 1, room, has_gain=False)[1]


def unshown_gifts(view: View, cards: Sequence[Card], width: int) -> list[str]:
    """The whole text of each mod on offer that a card of the least height might have to shorten."""
    sized = zip(cards, _widths(view, cards, width), strict=True) if cards and view.here.draw == "mod" else ()
    offers = ((card.item, size) for card, size in sized if card.item.option and card.item.option.about == "file")
    return [f"{item.label}: {text}" for item, size in offers for text in item.gifts[:1] if _lines(text, size - 1)[1:]]


def _fit_risks(risks: list[Risk], width: int, height: int, *, has_gain: bool) -> tuple[Block, list[str]]:
    """Returns the rows, and the grave risks that were left out. A second lesser risk gives way to the gain."""
    rows, left_out = Block(), list[str]()
    for place, risk in enumerate(risks):
        is_grave, later = risk.ink == "risk", sum(each.ink == "risk" for each in risks[place + 1 :])
        room = height - len(rows) - (has_gain and bool(rows) and not is_grave)
        tries = [_wrapped(text, width, risk.ink) for text in (risk.text, *risk.briefs)]
        tries = tries if is_grave else sorted(tries, key=len)
        lines = next(
            (each for spared in (later + has_gain, later, 0) for each in tries if len(each) <= room - spared), []
        )
        rows += lines if is_grave or not left_out else []
        left_out += [risk.text] if is_grave and not lines else []
    return rows, left_out


def _details(view: View, item: MenuItem, width: int, height: int, end: Row) -> Block:
    """Risks get their lines first. Whatever has no room is left out whole, and grave ones are counted."""
    preview = preview_of(view, item)
    purpose, gains = card_text.purpose_of(view, item, preview), card_text.gains_of(view, item, preview)
    below, left_out = _fit_risks(card_text.risks_of(view, item, preview), width, height - 1, has_gain=bool(gains))
    time = card_text.time_of(item)
    counts = [Span(counted(len(left_out), "more risk"), "danger")] if left_out else []
    asides = [*counts, *card_text.asides_of(item)]
    middle: Block = []
    for gain in gains:
        wordings = purpose if gain in purpose else [gain]
        ink = "good" if gain is gains[0] else "dim"
        tries = (_wrapped(text, width, ink) for text in wordings)
        lines = next((each for each in tries if len(each) <= height - 1 - len(below) - len(middle)), [])
        middle += lines
        asides += [] if lines else [Span(wordings[-1], ink)]
    top: Row = (Span(time),)
    for aside in asides:
        if width_of(longer := (*top, Span(", "), aside)) + width_of(end) + bool(end) <= width:
            top = longer
    return [spread(top, end, width), *middle, *below]
