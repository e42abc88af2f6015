"""The briefing's words: the order, the job, and the loadout."""

from collections.abc import Iterable, Iterator

from rich.cells import cell_len

from netrunner import content
from netrunner.netgen.options import RunOptions
from netrunner.protocol.view import DeckView, View
from netrunner.text.gear import deck_facts, fitting_label, handicap_lines
from netrunner.text.jobs import brief_text, order_text, twist_text
from netrunner.text.vocabulary import reword
from netrunner.text.words import duration, program_label
from netrunner.ui.tui.appearance import glyph
from netrunner.ui.tui.panes.job import bulleted, goal_rows, hand_rows, key_rows
from netrunner.ui.tui.rows import Block, Row, Span, padded, spread, width_of, wrapped

_ROOMY, _LEAST_ROWS = 60, 19
"""The width from which the job's text has room for more; and the rows that it has on the smallest screen."""


def order_rows(view: View, width: int) -> Block:
    """What to do, by when, and for how much."""
    job = view.job
    limit = Span("  Then unplug, all within "), Span(duration(job.window_ms), "bright"), Span(".")
    pay = Span(" Pay: "), Span(f"${job.pay:,}", "bright"), Span(", halved if they locate you.")
    terms: Block = [(*limit, *pay)] if width_of((*limit, *pay)) <= width else [limit, (Span(" "), *pay)]
    return [*bulleted(Span(glyph("prize"), "prize"), order_text(job), width, "prize"), *terms]


def job_rows(view: View, options: RunOptions, width: int) -> Block:
    """With room, it says what each program in a slot does. Without, the gaps between its parts may go."""
    warnings = filter(None, (twist_text(view.job), *handicap_lines(options.handicaps)))
    story = wrapped(brief_text(view.job), width) + [row for text in warnings for row in wrapped(text, width, "warn")]
    parts = {
        "STEPS": goal_rows(view, width),
        "IN HAND": hand_rows(view, width),
        "KEYS": key_rows(view, width),
        "THE TARGET": _fact_rows(view, options, width),
        "YOU": _deck_rows(view.deck, options, width),
    }
    sections = [[(Span(heading, "heading"),), *rows] for heading, rows in parts.items() if rows]
    airy = story + [row for section in sections for row in ((), *section)]
    return airy if width >= _ROOMY or len(airy) <= _LEAST_ROWS else story + [row for each in sections for row in each]


def _fact_rows(view: View, options: RunOptions, width: int) -> Block:
    job, tier, own = view.job, content.tiers()[view.job.tier], options.typed
    audit_ms = (own and own.job.audit_ms) or content.jobs()[job.kind].audit_ms(tier)
    skill = f"{tier.ice_skill} or more" if options.career else tier.ice_skill
    facts = {
        "Place": f"{job.system_label}, in {job.city}",
        "Ice": f"about skill {skill}",
        "Audits": f"it checks its logs every {duration(audit_ms)}",
    }
    return _named(facts, "dim", width)


def _deck_rows(deck: DeckView, options: RunOptions, width: int) -> Block:
    model, rig, pace, memory = deck_facts(deck)
    you = f"{options.kit_label} kit, Hacking {deck.hacking}: {pace}."
    if width < _ROOMY:
        return wrapped(you, width)
    slotted = (slot.program for slot in deck.programs if slot.state != "spare")
    uses = {program_label(name): reword(content.programs()[name].summary) for name in slotted}
    return wrapped(f"{you}\n{model}, {rig}, {memory}.", width) + _named(uses, "accent", width)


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
        for rank, slot in enumerate(group, start=1):
            number = Span(f"{rank if group is slots else '':>2} ", "dim")
            label = Span(program_label(slot.program), "" if slot.carried else "dim")
            yield slot.program, spread((number, label), (Span(str(slot.skill), "accent"),), width)
