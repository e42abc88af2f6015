"""The deck's programs, and the keys that the decker knows of."""

from netrunner import content
from netrunner.narration.words import duration, key_label, program_label
from netrunner.protocol.view import DeckView, View
from netrunner.tui.look import glyph
from netrunner.tui.rows import Block, Row, Span, boxed, fit, inked, width_of, window
from netrunner.tui.targets import DECK_COLUMNS, Target, deck_programs

_SLOT_WIDTH = 21


def deck_pane(view: View, picked: Target | None, width: int, height: int) -> Block:
    deck, names = view.deck, deck_programs(view)
    columns = DECK_COLUMNS
    cells = [_cell(view, name, is_picked=picked is not None and picked.name == name) for name in names]
    rows = [
        tuple(span for cell in cells[start : start + columns] for span in cell)
        for start in range(0, len(cells), columns)
    ]
    shown = window(len(rows), names.index(picked.name) // columns if picked and picked.name in names else 0, height - 2)
    title = (Span("Deck", "bright"), Span(f" · {gear_text(deck)}", "dim"))
    lag = f" ({deck.lag_percent}% lag)" if deck.lag_percent else ""
    foot = (Span(f"Phase {duration(deck.phase_ms)}{lag} · Memory {deck.memory_used}/{deck.memory}", "dim"),)
    more = (Span("more ↓", "dim"),) if shown.stop < len(rows) else ()
    return boxed(
        rows[shown.start : shown.stop], width, height, title, focused=picked is not None, corner=more, foot=foot
    )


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
        rows += [row] if width_of(row) <= width - 2 else [row[:2], (Span("  "), row[2])]
    loot = (Span(f"loot ${view.loot:,}", "prize"),) if view.loot else ()
    return boxed(rows, width, height, (Span("Keys", "bright"),), foot=loot)


def _cell(view: View, name: str, *, is_picked: bool) -> Row:
    slot = next((slot for slot in view.deck.programs if slot.program == name and slot.carried), None)
    state = "up" if name in view.deck.improvised else slot.state if slot else "spare"
    mark = {"up": Span("▲", "good"), "running": Span("▶", "accent")}.get(state, Span(" ", "dim" * (state == "spare")))
    skill = "imp" if slot is None else "sp" if slot.state == "spare" else str(slot.skill)
    label = Span(f"{program_label(name):<16}", "cursor" if is_picked else mark.ink)
    return inked(
        fit((Span("▸" if is_picked else " ", "accent"), mark, label, Span(f"{skill:>3}", "dim")), _SLOT_WIDTH),
        hit=Target("deck", view.at, name),
    )
