"""The briefing's words: the order, the job, and the loadout."""

from collections.abc import Iterable, Iterator

from netrunner import content
from netrunner.netgen.options import RunOptions
from netrunner.protocol.view import DeckView, View
from netrunner.text.gear import deck_facts, fitting_label, handicap_lines
from netrunner.text.jobs import brief_text, order_text, twist_text
from netrunner.text.vocabulary import reword
from netrunner.text.words import duration, program_label
from netrunner.ui.tui.appearance import glyph
from netrunner.ui.tui.panes.job import bulleted, goal_rows, hand_rows, key_rows
from netrunner.ui.tui.rows import Block, Row, Span, spread, wrapped

_NAME_WIDTH = 8


def order_rows(view: View, width: int) -> Block:
    """What to do, by when, and for how much."""
    job = view.job
    terms = Span("  Then unplug, all within "), Span(duration(job.window_ms), "bright"), Span(". Pay: ")
    pay = Span(f"${job.pay:,}", "bright"), Span(", halved if they locate you.")
    return [*bulleted(Span(glyph("prize"), "prize"), order_text(job), width, "prize"), (*terms, *pay)]


def job_rows(view: View, options: RunOptions, width: int, height: int) -> Block:
    """When it is short of room, the gaps between its parts go."""
    warnings = filter(None, (twist_text(view.job), *handicap_lines(options.handicaps)))
    story = wrapped(brief_text(view.job), width) + [row for text in warnings for row in wrapped(text, width, "warn")]
    parts = {
        "STEPS": goal_rows(view, width),
        "IN HAND": hand_rows(view, width),
        "KEYS": key_rows(view, width),
        "THE TARGET": list(_fact_rows(view, options, width)),
    }
    sections = [[(Span(heading, "heading"),), *rows] for heading, rows in parts.items() if rows]
    airy = story + [row for section in sections for row in ((), *section)]
    return airy if len(airy) <= height else story + [row for section in sections for row in section]


def _fact_rows(view: View, options: RunOptions, width: int) -> Iterator[Row]:
    job, tier, own = view.job, content.tiers()[view.job.tier], options.typed
    audit_ms = (own and own.job.audit_ms) or content.jobs()[job.kind].audit_ms(tier)
    skill = f"{tier.ice_skill} or more" if options.career else tier.ice_skill
    facts = {
        "Place": f"{job.system_label}, in {job.city}",
        "Ice": f"about skill {skill}; your Hacking is {view.deck.hacking}",
        "Audits": f"it checks its logs every {duration(audit_ms)}",
    }
    for name, text in facts.items():
        for place, row in enumerate(wrapped(text, width - _NAME_WIDTH)):
            yield Span(f"{'' if place else name:<{_NAME_WIDTH}}", "dim"), *row


def deck_text(deck: DeckView, options: RunOptions) -> str:
    model, rig, pace, memory = deck_facts(deck)
    return reword(f"{options.kit_label} kit: {model}, {rig}. {pace.capitalize()}, with {memory}.")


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
