"""The deck: its mods, and under them its programs as tiles that the cursor can rest on."""

from rich.cells import cell_len

from netrunner.protocol.view import DeckView, SlotView, View
from netrunner.text.gear import deck_facts
from netrunner.text.glossary import purpose_of
from netrunner.text.words import listed, program_label, signed
from netrunner.ui.tui.panes.mods import free_moves_text, mod_text, mod_title, sockets_text
from netrunner.ui.tui.rows import Block, Row, Span, first_fitting, padded, spread, width_of, wrapped
from netrunner.ui.tui.stage.grid import Grid, Rect
from netrunner.ui.tui.stage.picture import Picture, mark_more, scrolled
from netrunner.ui.tui.targets import Target, deck_programs

_STATES = {"up": ("up", "good"), "running": ("running", "accent"), "spare": ("spare", "dim"), "idle": ("", "")}
_AROUND_A_NAME, _ROOMY_TILE = 13, 36


def program_state(view: View, name: str) -> Span:
    slot = slot_of(view, name)
    if slot is None:
        return Span("up", "good") if name in view.deck.improvised else Span("improvise", "dim")
    if slot.worn:
        return Span(f"worn {signed(-slot.worn)}", "danger")
    if any(owner.rewired == name for owner in view.owners):
        return Span("countered", "danger")
    return Span(*_STATES[slot.state])


def slot_of(view: View, name: str) -> SlotView | None:
    return next((slot for slot in view.deck.programs if slot.program == name and slot.carried), None)


def draw_deck(view: View, target: Target, width: int, height: int) -> Picture:
    names = deck_programs(view)
    least = max((cell_len(program_label(name)) for name in names), default=0) + _AROUND_A_NAME
    mods = _mod_rows(view.deck, width - 2)
    is_roomy = 1 + 3 * -(-len(names) // max(1, width // _ROOMY_TILE)) + len(mods) < height
    columns = max(1, width // max(least, _ROOMY_TILE))
    pitch, rows = width // columns, 3 if is_roomy else 1
    top = 1 + len(mods) + is_roomy
    whole = Rect(0, 0, width, max(height, top + rows * -(-len(names) // columns)))
    grid, title = Grid(whole), Target("deck", view.at)
    grid.fill(whole, "room")
    grid.write(0, 0, " DECK ", "cursor" if target == title else "heading", title)
    facts = deck_facts(view.deck)
    grid.write_row(7, 0, first_fitting([(Span(listed(*facts[cut:]), "dim"),) for cut in range(len(facts))], width - 8))
    spots = {title: Rect(0, 0, len(" DECK "))}
    for place, name in enumerate(names):
        tile = Target("deck", view.at, name)
        spots[tile] = rect = Rect(place % columns * pitch, top + place // columns * rows, pitch - 1, 1 + is_roomy)
        grid.fill(rect, "picked" if tile == target else "lintel" if is_roomy else "room", tile)
        grid.write_row(
            rect.x, rect.y, _title(view, name, rect.width, is_picked=tile == target, is_alone=not is_roomy), tile
        )
        if is_roomy:
            grid.write_row(
                rect.x + 1, rect.y + 1, first_fitting([(Span(purpose_of(name), "dim"),)], rect.width - 2), tile
            )
    for y, row in enumerate(mods, start=1):
        grid.write_row(1, y, row, title)
    picked = spots.get(target, spots[title])
    picture = Picture(
        grid, Rect(0, scrolled(0, height, whole.height, picked.y, picked.bottom + 1), width, height), spots
    )
    mark_more(picture)
    return picture


def _mod_rows(deck: DeckView, width: int) -> Block:
    heading = Span(f"MODS {sockets_text(deck)}  ", "heading"), Span(free_moves_text(deck), "mod")
    indent = max((cell_len(mod_title(name)) for name in deck.mods), default=0) + 2
    rows = [
        (Span(padded("" if place else mod_title(name), indent), "mod"), *row)
        for name in deck.mods
        for place, row in enumerate(wrapped(mod_text(name), width - indent))
    ]
    return [heading, *rows] if deck.sockets else []


def _title(view: View, name: str, width: int, *, is_picked: bool, is_alone: bool) -> Row:
    """A title that is alone on its tile says what the program does, if there is room."""
    slot = slot_of(view, name)
    ink = "cursor" if is_picked else "bright" if slot and slot.state != "spare" else "dim"
    label = Span(f" {program_label(name)}{f' {slot.skill}' if slot else ''} ", ink)
    state = program_state(view, name), Span(" ")
    explained = first_fitting([(label, Span(purpose_of(name), "dim"))] if is_alone else [], width - width_of(state) - 1)
    return spread(explained or (label,), state, width)
