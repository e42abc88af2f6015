"""The inspector: what is under the cursor in full sentences, and then who is about, the job, mods, keys and deck."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache

from netrunner.core.caching import cache_by_identity
from netrunner.protocol.opponents import OpponentView
from netrunner.protocol.view import View
from netrunner.text import opponents
from netrunner.text.glossary import purpose_of
from netrunner.text.narration import NarratedEvent
from netrunner.text.words import listed, program_label
from netrunner.ui.tui.appearance import Appearance, appearance, key_for
from netrunner.ui.tui.explanations import paragraphs_about
from netrunner.ui.tui.menus.items import MenuItem
from netrunner.ui.tui.panes import card_text, job, mods
from netrunner.ui.tui.panes.caption import title_of
from netrunner.ui.tui.panes.portraits import draw_portrait, saying
from netrunner.ui.tui.preview import preview_of
from netrunner.ui.tui.rows import Block, Row, Span, first_fitting, fit, inked, padded, width_of, wrapped
from netrunner.ui.tui.sight import Sight
from netrunner.ui.tui.stage.deck import program_state
from netrunner.ui.tui.targets import Target, deckers_in_order, target_of

_MARGIN, _NAME_WIDTH = 2, 8
_ROOM_FOR_TWO = 18
"""From this height, an opponent is shown besides what is under the cursor."""


def draw_inspector(sight: Sight, width: int, height: int) -> Block:
    """What stays the same from key to key is at the bottom, so that it does not move."""
    view, target, item, history = sight.view, sight.cursor.target, sight.item, sight.history
    inner = width - _MARGIN - 1
    near = (each for each in deckers_in_order(view) if each.system == view.at and each in view.opponents)
    other = target.decker(view) or (next(near, None) if height >= _ROOM_FOR_TWO else None)
    upper = [*_opponent(view, other, history, inner), ()] if other else []
    if target.kind != "decker":
        upper += _wrapped_title(title_of(view, target), inner)
    paragraphs = [wrapped(text, inner, ink) for text, ink in paragraphs_about(view, target)]
    paragraphs += [[(), *rows]] if item and (rows := _card(view, item, inner)) else []
    is_cut = False
    for rows in paragraphs:
        is_cut |= len(upper) + len(rows) > height - 2
        upper += [] if is_cut else rows
    upper += [(Span(f"More: {key_for('help')}", "dim"),)] if is_cut else []
    lower: Block = []
    for section in _standing(view, appearance())(inner):
        lower = [*section, *lower] if 1 + len(upper) + len(lower) + len(section) <= height else lower
    return _on_panel([(), *upper], inner, height - len(lower)) + lower


def _on_panel(rows: Block, inner: int, height: int) -> Block:
    return [_panel_row(row, inner, appearance()) for row in [*rows, *[()] * height][:height]]


@lru_cache(maxsize=512)
def _panel_row(row: Row, inner: int, chosen: Appearance) -> Row:
    edge = Span(" " * _MARGIN) if chosen.palette.has_tints else Span("│ ", "frame")
    return inked((edge, *fit(row, inner + 1)), "panel")


def _wrapped_title(title: Row, width: int) -> Block:
    return [title] if width_of(title) <= width else wrapped("".join(span.text for span in title), width, "bright")


def _opponent(view: View, other: OpponentView, history: Sequence[NarratedEvent], width: int) -> Block:
    where = opponents.whereabouts(view, other)
    intent = listed(where[0].upper() + where[1:], opponents.doing_text(other), between="; ")
    rows = [*draw_portrait(view, other, width), *wrapped(f"{intent}.", width)]
    rows += wrapped(words, width, "hint") if (words := saying(other, history)) else []
    return [inked(row, hit=target_of(view, other)) for row in rows]


def _card(view: View, item: MenuItem, width: int) -> Block:
    """All that the card in focus has to say, if it says more than a card can hold."""
    preview = preview_of(view, item)
    risks = card_text.risks_of(view, item, preview) if item.macro else []
    lines = [
        *((risk.text, risk.ink) for risk in risks),
        *((gain, "") for gain in card_text.gains_of(view, item, preview)),
    ]
    rows = [row for text, ink in lines for row in job.bulleted(Span("·", "dim"), text, width, ink)]
    return [*wrapped(item.label, width, "key"), *rows] if risks and len(lines) > 2 else []


@cache_by_identity
def _standing(view: View, _chosen: Appearance) -> Callable[[int], list[Block]]:
    """For a width, the sections that only a turn changes, from the bottom up."""

    @cache
    def sections(width: int) -> list[Block]:
        steps = job.goal_rows(view, width) if len(view.job.goals) > 1 else []
        parts = {
            "JOB": [*steps, *job.hand_rows(view, width)],
            f"MODS {mods.sockets_text(view.deck)}": mods.mod_rows(view.deck.mods, width),
            "KEYS": job.key_rows(view, width, is_brief=True),
            "DECK": list(_deck_rows(view, width)),
        }
        return [
            _on_panel([(), (Span(name, "heading"),), *rows], width, len(rows) + 2)
            for name, rows in parts.items()
            if rows
        ]

    return sections


def _deck_rows(view: View, width: int) -> Iterator[Row]:
    """Each program in a slot, with its state, or else what it is for."""
    for slot in (each for each in view.deck.programs if each.state != "spare"):
        state, label = program_state(view, slot.program), Span(padded(program_label(slot.program), _NAME_WIDTH) + " ")
        after = state if state.text else Span(purpose_of(slot.program), "dim")
        yield inked(first_fitting([(label, after)], width) or (label,), hit=Target("deck", view.at, slot.program))
