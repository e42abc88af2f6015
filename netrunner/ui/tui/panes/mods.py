"""The mods that a decker holds: as signs for the top of the screen, and as a list with their texts."""

from collections.abc import Collection, Iterable, Sequence

from netrunner import content
from netrunner.protocol.view import DeckView
from netrunner.text.narration import NarratedEvent
from netrunner.text.vocabulary import reword
from netrunner.text.words import counted
from netrunner.ui.tui.appearance import glyph
from netrunner.ui.tui.rows import Block, Row, Span, joined, wrapped


def mods_fired(news: Sequence[NarratedEvent]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(str(told.facts["mod"]) for told in news if told.kind == "mod-fired"))


def mods_found(history: Sequence[NarratedEvent]) -> list[str]:
    return [str(told.facts["mod"]) for told in history if told.kind == "mod-found"]


def mod_title(name: str) -> str:
    return f"{glyph('mod')} {content.mods()[name].label}"


def mod_text(name: str) -> str:
    return reword(content.mods()[name].text)


def sockets_text(deck: DeckView) -> str:
    return f"{len(deck.mods)} of {deck.sockets}"


def free_moves_text(deck: DeckView) -> str:
    return counted(deck.free_moves, "free move") if deck.free_moves else ""


def mod_signs(deck: DeckView, fired: Collection[str]) -> list[Row]:
    """Wordings from every name down to a sign for each socket. A mod that has just fired is lit."""
    inks = {name: "flash" if name in fired else "mod" for name in deck.mods}
    free = (Span(f" {free_moves_text(deck)} ", "flash"), Span(" ")) if deck.free_moves else ()
    named = joined(([Span(mod_title(name), ink)] for name, ink in inks.items()), "  ")
    empty = Span("·" * (deck.sockets - len(deck.mods)), "dim")
    signs = *(Span(glyph("mod"), ink) for ink in inks.values()), empty
    rows = [(*free, *named), (*free, Span("Mods ", "dim"), *signs), (*free, *signs), signs]
    return [(*row, Span("  ")) for row in rows] if deck.mods or deck.free_moves else [()]


def mod_rows(names: Iterable[str], width: int) -> Block:
    """Each name, and its text under it."""
    return [
        row
        for name in names
        for row in (
            (Span(mod_title(name), "mod"),),
            *((Span("  "), *each) for each in wrapped(mod_text(name), width - 2)),
        )
    ]
