"""The deck's programs, and the keys that the decker knows of."""

from netrunner import content
from netrunner.narration.words import duration, key_label, program_label
from netrunner.protocol.view import DeckView, SlotView, View
from netrunner.tui.look import glyph
from netrunner.tui.rows import Block, Row, Span, boxed, fit, inked
from netrunner.tui.targets import Target

_SLOT_WIDTH = 21


def deck_pane(view: View, width: int, height: int, *, focused: bool) -> Block:
    deck = view.deck
    slots = [_slot(slot) for slot in deck.programs if slot.state != "spare"]
    columns = max(1, (width - 2) // _SLOT_WIDTH)
    length = -(-len(slots) // columns)
    rows = [tuple(span for slot in slots[start::length] for span in slot) for start in range(length)]
    if deck.misdirection_at:
        rows.append((Span(f" {glyph('trail')} false trail at {deck.misdirection_at}", "prize"),))
    rows = [inked(row, hit=Target("deck", view.at)) for row in rows]
    title = (Span("Deck", "bright"), Span(f" · {gear_text(deck)}", "dim"))
    lag = f" ({deck.lag_percent}% lag)" if deck.lag_percent else ""
    foot = (Span(f"Phase {duration(deck.phase_ms)}{lag} · Memory {deck.memory_used}/{deck.memory}", "dim"),)
    return boxed(rows, width, height, title, focused=focused, foot=foot)


def gear_text(deck: DeckView) -> str:
    return f"{content.gear().decks[deck.model].label}, {content.gear().rigs[deck.rig].label}"


def key_rows(view: View) -> Block:
    return [
        (
            Span(f" {'✓' if key.held else glyph('key')} ", "good" if key.held else "warn"),
            Span(f"{key.system} {key_label(key)}"),
            Span(" held" if key.held else f" at {key.kept_at}, {key.kept_in_city}", "dim"),
        )
        for key in view.keys
    ]


def keys_pane(view: View, width: int, height: int) -> Block:
    rows: Block = []
    for row in key_rows(view):
        rows += [row] if sum(len(span.text) for span in row) <= width - 2 else [row[:2], (Span("  "), row[2])]
    return boxed(rows, width, height, (Span("Keys", "bright"),))


def _slot(slot: SlotView) -> Row:
    mark = {"up": Span(" ▲", "good"), "running": Span(" ▶", "accent")}.get(slot.state, Span("  "))
    return fit(
        (mark, Span(f"{program_label(slot.program):<15}", mark.ink), Span(f"{slot.skill:>2}", "dim")), _SLOT_WIDTH
    )
