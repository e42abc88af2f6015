"""A corner of a net, to show off a module."""

from collections.abc import Iterator

from netrunner.protocol.events import Event
from netrunner.text.hints import hint_text
from netrunner.text.narration import narrate, themed_text
from netrunner.text.themes import GRADES, voiced
from netrunner.text.vocabulary import REAL_NAMES, reword, using_vocabulary
from netrunner.text.words import program_label, system_kind_label
from netrunner.ui.tui.look import glyph, look
from netrunner.ui.tui.panes.log import TONE_INKS
from netrunner.ui.tui.panes.wiring import danger_mark
from netrunner.ui.tui.rows import Block, Span, boxed, indented, wrapped

_EVENTS = (
    Event("connected", 0, {"system": "bank"}),
    Event("access", 0, {"system": "bank", "access": "user"}),
    Event("alarm", 0, {"system": "bank", "ice": "alarm"}),
)


def sample(width: int, height: int) -> Block:
    """A preview of the module: as many of its parts as fit, with blank lines between them if those fit too."""
    module, parts, rows = look().module, list(_sample_parts(width - 4)), list[tuple[Span, ...]]()
    gap: Block = [()] if sum(map(len, parts)) + len(parts) - 1 <= height - 2 else []
    for part in parts:
        if len(rows) + len(gap) + len(part) <= height - 2:
            rows += [*gap, *part] if rows else part
    return boxed(indented(rows), width, height, module.label)


def _sample_parts(width: int) -> Iterator[Block]:
    module, wire = look().module, Span("━━━", "accent")
    yield wrapped(module.summary, width, "dim")
    stops = Span(glyph("home"), "good"), wire, Span(glyph("public"), "accent"), wire, Span(glyph("entered"), "good")
    traced = Span(f"{glyph('trace')}━━", "danger"), Span(glyph("you"), "you"), Span("───", "wire")
    yield [
        (*stops, *traced, Span(glyph("secure"), "ice"), Span(f" {system_kind_label('bank')}")),
        *(
            (Span(f"{program_label(ice)} 12", "ice"), Span(" ─→ ", "wire"), Span(program_label(fired), ink))
            for ice, fired, ink in (("watchdog", "alarm", "ice"), ("alarm", "black-ice", "danger"))
        ),
    ]
    with using_vocabulary(REAL_NAMES):
        news = list(map(narrate, _EVENTS))
    yield [row for told in news for row in wrapped(themed_text(told), width, TONE_INKS[told.tone])]
    yield [danger_mark(grade) for grade in range(1, GRADES + 1)]
    yield wrapped(voiced(module, reword(hint_text("key"))), width, "hint")
