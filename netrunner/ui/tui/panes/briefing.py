"""The briefing's words: the order, the job, and the loadout."""

from collections.abc import Iterable, Iterator

from rich.cells import cell_len

from netrunner import content
from netrunner.content.gear import Program
from netrunner.netgen.options import RunOptions
from netrunner.protocol.view import DeckView, View
from netrunner.text.draws import threat_text
from netrunner.text.gear import fitting_label, handicap_lines
from netrunner.text.glossary import purpose_of
from netrunner.text.jobs import beat_text, brief_text, order_text, twist_text
from netrunner.text.vocabulary import reword
from netrunner.text.words import duration, program_label
from netrunner.ui.tui.appearance import glyph
from netrunner.ui.tui.panes.job import bulleted, goal_rows, hand_rows, key_rows
from netrunner.ui.tui.panes.mods import mod_text
from netrunner.ui.tui.rows import Block, Row, Span, first_fitting, padded, spread, width_of, wrapped

_ROOMY, _LEAST_ROWS = 60, 19
"""The width from which the job's text has room for more; and the rows that it has on the smallest screen."""
_NAME_WIDTH = 8


def order_rows(view: View, width: int) -> Block:
    """What to do, by when, and for how much."""
    job = view.job
    limit = Span("  Then unplug, all within "), Span(duration(job.window_ms), "bright"), Span(".")
    pay = Span(" Pay: "), Span(f"${job.pay:,}", "bright"), Span(", halved if they locate you.")
    terms: Block = [(*limit, *pay)] if width_of((*limit, *pay)) <= width else [limit, (Span(" "), *pay)]
    return [*bulleted(Span(glyph("prize"), "prize"), order_text(job), width, "prize"), *terms]


def job_rows(view: View, options: RunOptions, width: int) -> Block:
    """What waits at the target, and what the player brings. Where room is short, the gaps between its parts go."""
    warnings = filter(None, (twist_text(view.job), *handicap_lines(options.handicaps)))
    story = wrapped(brief_text(view.job), width) + [row for text in warnings for row in wrapped(text, width, "warn")]
    parts = {
        "STEPS": goal_rows(view, width) if len(view.job.goals) > 1 else [],
        "THE TARGET": _target_rows(view, width),
        f"YOU: {options.kit_label.upper()} KIT": _deck_rows(view.deck, width),
        "IN HAND": hand_rows(view, width),
        "KEYS": key_rows(view, width),
    }
    sections = [[(Span(heading, "heading"),), *rows] for heading, rows in parts.items() if rows]
    airy = story + [row for section in sections for row in ((), *section)]
    return airy if width >= _ROOMY or len(airy) <= _LEAST_ROWS else story + [row for each in sections for row in each]


def _target_rows(view: View, width: int) -> Block:
    threat = threat_text(view)
    rows = bulleted(Span(glyph("threat"), "danger"), threat, width) if threat else []
    for beat in view.schedule:
        rows += bulleted(Span(glyph("beat"), "warn"), f"{duration(beat.at_ms)} {beat_text(beat)}", width)
    is_moved_by_noise = any(beat.kind != "audit" for beat in view.schedule)
    return rows + (wrapped("Noise brings these sooner.", width, "dim") if is_moved_by_noise else [])


def _deck_rows(deck: DeckView, width: int) -> Block:
    """With room, it also says what each program in a slot does."""
    rows = [
        row
        for name in deck.mods
        for row in bulleted(Span(glyph("mod"), "mod"), f"{content.mods()[name].label}: {mod_text(name)}", width)
    ]
    slotted = (slot.program for slot in deck.programs if slot.state != "spare")
    uses = {program_label(name): reword(_use_of(content.programs()[name])) for name in slotted}
    return rows + _named(uses, "accent", width) if width >= _ROOMY else rows


def _use_of(program: Program) -> str:
    """The summary of a piece of ice says what it does to the player, and its brief what he can do with it."""
    is_ice = program.side == "ice" and program.brief
    return f"{program.brief[0].upper()}{program.brief[1:]}." if is_ice else program.summary


def _named(texts: dict[str, str], ink: str, width: int) -> Block:
    """Each text beside its name."""
    indent = max(map(cell_len, texts), default=0) + 2
    return [
        (Span(padded("" if place else name, indent), ink), *row)
        for name, text in texts.items()
        for place, row in enumerate(wrapped(text, width - indent))
    ]


def loadout_lines(deck: DeckView, parts: Iterable[str], width: int) -> Iterator[tuple[str | None, Row]]:
    """Each under the name of its part or program. A heading has none."""
    for part in parts:
        yield (
            part,
            spread((Span(part.capitalize(), "dim"),), (Span(f"‹ {fitting_label(getattr(deck, part))} ›"),), width),
        )
    slots = [slot for slot in deck.programs if slot.state != "spare"]
    spares = [slot for slot in deck.programs if slot.state == "spare"]
    groups = {
        f"IN SLOTS, {len(slots)} OF {deck.slots}": slots,
        "CARRIED AS SPARES": [slot for slot in spares if slot.carried],
        "LEFT AT HOME": [slot for slot in spares if not slot.carried],
    }
    for heading, group in groups.items():
        if group:
            yield from ((None, (Span(" "),)), (None, spread((Span(heading),), (Span("skill", "plain"),), width)))
        for slot in group:
            label, skill = Span(program_label(slot.program), "" if slot.carried else "dim"), f" {slot.skill}"
            purpose = Span(f" {purpose_of(slot.program)}", "dim")
            wordings = [(label._replace(text=padded(label.text, _NAME_WIDTH)), purpose), (label,)]
            yield slot.program, spread(first_fitting(wordings, width - len(skill)), (Span(skill, "accent"),), width)
