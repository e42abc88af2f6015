"""Moves that are shown in the cards' place: a hint's plan, or a move beside a better one."""

from collections.abc import Sequence

from netrunner.ai.run import Run
from netrunner.protocol.view import View
from netrunner.session.macros import find_option
from netrunner.session.practice.hints import Advice
from netrunner.text.vocabulary import reword
from netrunner.ui.tui.appearance import key_for
from netrunner.ui.tui.menus.items import MenuItem, bare_item
from netrunner.ui.tui.panes import card_text
from netrunner.ui.tui.preview import preview_of
from netrunner.ui.tui.rows import (
    Block,
    Press,
    Row,
    Span,
    filled,
    first_fitting,
    indented,
    inked,
    spread,
    width_of,
    wrapped,
)

PLAYED_SIGN, ONLY_SIGN = "×", "▸"
"""On a move that has a better one beside it, and on one that stands alone."""


def item_of(run: Run, action: str) -> MenuItem | None:
    """For a preview. Of a chain, it is the first link."""
    option = find_option(run, action.partition(" + ")[0]) if action and not run.outcome else None
    return bare_item(option) if option and not option.blocked else None


def steps_rows(plan: Sequence[str], width: int) -> Block:
    """Numbered, as their pins are."""
    rows: Block = [()]
    for number, action in enumerate(plan, start=1):
        step = Span(f" {number} ", "friend"), Span(f" {action}  ", "bright")
        rows[-1:] = [(*rows[-1], *step)] if not rows[-1] or width_of((*rows[-1], *step)) <= width else [rows[-1], step]
    return rows


def steps_row(plan: Sequence[str], width: int) -> Row:
    """As many steps as fit on one row."""
    rows, more = steps_rows(plan, width), Span("and on", "dim")
    return (*steps_rows(plan, width - len(more.text))[0], more) if rows[1:] else rows[0]


def figures_row(view: View, item: MenuItem | None, width: int) -> Row:
    """A move's odds, time and worst risk, as far as they fit."""
    if item is None:
        return ()
    odds = card_text.odds_of(view, item)
    head = (*([odds, Span("  ")] if odds.text else []), Span(card_text.time_of(item), "dim"), Span(" "))
    risks = card_text.risks_of(view, item, preview_of(view, item))[:1]
    risky = ((Span(f"{text}  ", risk.ink), *head) for risk in risks for text in (risk.text, *risk.briefs))
    return first_fitting([*risky, head], width)


def move_row(name: str, moves: Row, figures: Row, width: int, *, is_shown: bool) -> Row:
    """One of two lines of play, of which the stage shows one."""
    left = Span(f"{name} ", "key" if is_shown else "dim"), *moves
    row = spread((Span("▸" if is_shown else " ", "key"), *left), figures, width)
    return inked(row, "picked" if is_shown else "panel", None if is_shown else Press("other-line"))


def prose_rows(text: str, width: int, ink: str = "") -> Block:
    """The coach quotes an action in backticks, which the screen has no need of."""
    return indented(wrapped(text.replace("`", ""), width - 2, ink)) if text else []


def draw_advice(view: View, advice: Advice, item: MenuItem | None, width: int) -> Block:
    play = Span(key_for("confirm"), "key", Press("confirm")), Span(" plays it. ", "dim", Press("confirm"))
    title = Span(" HINT ", "cursor"), Span(f" {advice.chance}% to win. ", "bright"), *play
    rows = [
        spread(title, figures_row(view, item, width - width_of(title)), width),
        *indented(steps_rows(advice.plan, width - 1)),
        *prose_rows(reword(advice.reason), width),
    ]
    return [inked(row, "panel") for row in filled(rows, width, len(rows))]
