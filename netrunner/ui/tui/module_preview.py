"""A sample of how a module looks and reads."""

from textual.content import Content
from textual.widget import Widget

from netrunner.protocol.events import Event
from netrunner.text.hints import hint_text
from netrunner.text.narration import narrate, themed_text
from netrunner.text.themes import GRADES, voiced
from netrunner.text.vocabulary import REAL_NAMES, reword, using_vocabulary
from netrunner.text.words import program_label, system_kind_label
from netrunner.ui.tui.appearance import Appearance, appearance, default_appearance, glyph, using_appearance
from netrunner.ui.tui.panes.news import TONE_INKS
from netrunner.ui.tui.rows import Block, Span, wrapped
from netrunner.ui.tui.stage.boxes import danger_mark
from netrunner.ui.tui.styling import content_of

_EVENTS = (
    Event("connected", 0, {"system": "bank"}),
    Event("access", 0, {"system": "bank", "access": "user"}),
    Event("alarm", 0, {"system": "bank", "ice": "alarm"}),
)


class ModulePreview(Widget):
    _worn: Appearance | None = None

    def wear(self, chosen: Appearance) -> None:
        self._worn = chosen
        self.refresh()

    def render(self) -> Content:
        with using_appearance(self._worn or default_appearance()):
            return content_of(*module_preview(max(1, self.size.width), self.size.height))


def module_preview(width: int, height: int) -> Block:
    """As many of its parts as fit, with blank lines between them if those fit too."""
    parts, rows = _parts(width), list[tuple[Span, ...]]()
    gap: Block = [()] if sum(map(len, parts)) + len(parts) - 1 <= height else []
    for part in parts:
        if len(rows) + len(gap) + len(part) <= height:
            rows += [*gap, *part] if rows else part
    return rows


def _parts(width: int) -> list[Block]:
    module, wire = appearance().module, Span("━━━", "accent")
    stops = Span(glyph("home"), "good"), wire, Span(glyph("public"), "accent"), wire, Span(glyph("entered"), "good")
    traced = Span(f"{glyph('trace')}━━", "danger"), Span(glyph("you"), "you"), Span("───", "wire")
    wires = [
        (Span(f"{program_label(ice)} 12", "ice"), Span(" ─→ ", "wire"), Span(program_label(fired), ink))
        for ice, fired, ink in (("watchdog", "alarm", "ice"), ("alarm", "black-ice", "danger"))
    ]
    with using_vocabulary(REAL_NAMES):
        news = list(map(narrate, _EVENTS))
    return [
        wrapped(module.summary, width, "dim"),
        [(*stops, *traced, Span(glyph("secure"), "ice"), Span(f" {system_kind_label('bank')}")), *wires],
        [row for told in news for row in wrapped(themed_text(told), width, TONE_INKS[told.tone])],
        [danger_mark(grade) for grade in range(1, GRADES + 1)],
        wrapped(voiced(module, reword(hint_text("key"))), width, "hint"),
    ]
