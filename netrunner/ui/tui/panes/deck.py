"""The deck's programs."""

from netrunner import content
from netrunner.protocol.view import DeckView, SlotView, View
from netrunner.text.words import duration, program_label
from netrunner.ui.tui.rows import Block, Row, Span, boxed, fit, in_columns, inked, padded, window
from netrunner.ui.tui.targets import DECK_COLUMNS, Target, deck_programs

_SLOT_WIDTH = 21
_MARKS = {"up": ("▲", "good"), "running": ("▶", "accent"), "spare": (" ", "dim")}


def deck_pane(view: View, picked: Target | None, width: int, height: int) -> Block:
    deck, names = view.deck, deck_programs(view)
    slots = {slot.program: slot for slot in reversed(deck.programs) if slot.carried}
    cells = [_cell(view, name, slots.get(name), is_picked=picked is not None and picked.name == name) for name in names]
    rows = in_columns(cells, DECK_COLUMNS)
    focus = names.index(picked.name) // DECK_COLUMNS if picked and picked.name in names else 0
    shown = window(len(rows), focus, height - 2)
    title = (Span("Deck", "bright"), Span(f" · {gear_text(deck)}", "dim"))
    lag = f" ({deck.lag_percent}% lag)" if deck.lag_percent else ""
    foot = f"Phase {duration(deck.phase_ms)}{lag} · Memory {deck.memory_used}/{deck.memory}"
    more = "more ↓" if shown.stop < len(rows) else ""
    return boxed(rows[shown.start :], width, height, title, focused=picked is not None, corner=more, foot=foot)


def gear_text(deck: DeckView) -> str:
    return f"{content.gear().decks[deck.model].label}, {content.gear().rigs[deck.rig].label}"


def _cell(view: View, name: str, slot: SlotView | None, *, is_picked: bool) -> Row:
    state = "up" if name in view.deck.improvised else slot.state if slot else "spare"
    mark, ink = _MARKS.get(state, (" ", ""))
    skill = "imp" if slot is None else "sp" if slot.state == "spare" else str(slot.skill)
    is_hurt = bool(slot and slot.worn) or any(owner.rewired == name for owner in view.owners)
    skill = f"↓{skill}" if is_hurt and skill not in ("imp", "sp") else skill
    pointer = Span("▸" if is_picked else " ", "accent")
    label = Span(padded(program_label(name), 15), "cursor" if is_picked else ink)
    spans = pointer, Span(mark, ink), label, Span(f"{skill:>4}", "danger" if is_hurt else "dim")
    return fit(inked(spans, hit=Target("deck", view.at, name)), _SLOT_WIDTH)
