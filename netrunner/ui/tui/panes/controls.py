"""The player's own part of the run screen: the cards with their caption, a drill's banner, and remarks."""

from collections.abc import Sequence

from rich.cells import cell_len

from netrunner import content
from netrunner.protocol.actions import NORMAL_PACE
from netrunner.protocol.options import Option
from netrunner.protocol.view import DeckView, View
from netrunner.session.practice.drills import tip_for
from netrunner.text.themes import voiced
from netrunner.text.vocabulary import reword
from netrunner.text.words import percent, seconds, signed
from netrunner.ui.tui.appearance import appearance, default_appearance, glyph, key_for
from netrunner.ui.tui.menus.items import bare_item
from netrunner.ui.tui.panes import card_text
from netrunner.ui.tui.panes.caption import draw_caption
from netrunner.ui.tui.panes.cards import draw_cards, unshown_gifts, unshown_risks
from netrunner.ui.tui.panes.outlook import Remark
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
    joined,
    lines_of,
    padded,
    spread,
    width_of,
    wrapped,
)
from netrunner.ui.tui.run_ui import RunUI

HINT_MARK = "▹"
_LONGEST_NOTICE, _LONGEST_HINT, _LONGEST_LESSON = 3, 2, 3
_CAPTION_AND_CARDS = 5


def draw_controls(ui: RunUI, width: int, height: int) -> Block:
    """With a row to spare it starts with a gap; with more, the cards are taller."""
    hand, gap, modes = ui.hand, int(height > _CAPTION_AND_CARDS), _modes(ui)
    room = width - width_of(modes)
    # A link of a chain may be made in another system than this.
    seen = ui.game.seen_result if ui.chain is None else lambda _steps: None
    left = (
        draw_caption(ui.view, ui.cursor.target, room - 1) if ui.chain is None else _chain_so_far(ui.chain, ui.view.deck)
    )
    return [
        *[()] * gap,
        spread(left, modes, width),
        *draw_cards(ui.view, hand.cards, hand.focused, width, height - gap - 1, seen),
    ]


def draw_completions(view: View, options: Sequence[Option], width: int, height: int) -> Block:
    """In the cards' place, while an action is being typed."""
    rows: Block = [
        spread((Span(" Type an action", "bright"),), (Span("normal pace, unless you end with another ", "dim"),), width)
    ]
    shown = options[: height - 1]
    margin = 3 + max((cell_len(option.text) for option in shown), default=0)
    for option in shown:
        item = bare_item(option)
        odds, risks = card_text.odds_of(view, item), card_text.risks_of(view, item, preview_of(view, item))
        head = (
            Span(padded(f"   {option.text}", margin)),
            Span(f"{card_text.time_of(item):>9}", "dim"),
            odds._replace(text=f"{odds.text:>6}  "),
        )
        rows.append(
            (*head, *first_fitting(((Span(risk.text, risk.ink),) for risk in risks[:1]), width - width_of(head)))
        )
    return (
        rows
        if shown
        else [*rows, (Span(f"   No action here starts like that. {key_for('confirm')} will say why.", "dim"),)]
    )


def _modes(ui: RunUI) -> Row:
    row: Row = ()
    if ui.pace != NORMAL_PACE:
        pace = content.rules().paces[ui.pace]
        row += (
            Span(
                f" {ui.pace}: time ×{pace.time_percent / 100:g}, skill {signed(pace.bonus)} ",
                "cursor",
                Press("pace"),
            ),
            Span(" "),
        )
    if ui.controller.is_in_background:
        row += Span(" in the background ", "cursor", Press("background")), Span(" ")
    if more := sum(item.macro is not None for item in ui.hand.rest):
        row += Span(key_for("more"), "key", Press("more")), Span(f" {more} more ", "dim", Press("more"))
    return row


def _chain_so_far(chain: list[Option], deck: DeckView) -> Row:
    odds, noises = deck.chain_odds, deck.chain_noise_ms
    links = [[Span(each.text), Span(f" {percent(chance)}", "dim")] for each, chance in zip(chain, odds, strict=False)]
    if (place := len(links)) < len(odds):
        price = f", {seconds(noises[place])} of noise" if any(noises[place : place + 1]) else ""
        links.append([Span("next", "accent"), Span(f" holds {percent(odds[place])}{price}", "dim")])
    noise_ms = sum(noises[: len(chain)])
    return Span(f" Chain, {seconds(noise_ms)} of noise: " if noise_ms else " Chain: ", "warn"), *joined(links, " + ")


def draw_lesson(ui: RunUI, width: int, caption: str = "") -> Block:
    """A drill's tip, or the caption if there is one. Empty outside a drill."""
    if (drill := ui.drill) is None:
        return []
    par = "" if drill.tips else f" Par {seconds(drill.par_ms)}."
    lines = wrapped(caption or reword(tip_for(drill, ui.view)) + par, width - 2, "bright")
    # A module's names may be longer than those that the lesson was written with.
    return [inked(row, "picked") for row in filled(indented(lines), width, max(2, min(len(lines), _LONGEST_LESSON)))]


def draw_remark(ui: RunUI, width: int) -> Remark:
    """A notice; or the risks and mods' texts that the cards have no room for; or a hint, in the companion's voice."""
    if ui.notice:
        return Remark(indented(wrapped(reword(ui.notice), width - 2, "bright picked")[:_LONGEST_NOTICE]))
    if (card := ui.hand.focused) and (risks := unshown_risks(ui.view, ui.hand.cards, card, width)):
        return Remark(indented(wrapped(" · ".join([card.item.label, *risks]), width - 2, "risk")[:_LONGEST_HINT]))
    if gifts := unshown_gifts(ui.view, ui.hand.cards, width):
        return Remark(indented([row for text in gifts for row in wrapped(text, width - 2, "good")][:_LONGEST_NOTICE]))
    hint = ui.hint if ui.chain is not None or appearance().has_hints else None
    if hint is None:
        return Remark([])
    topic, text = hint
    usual = default_appearance().glyphs.get(topic, "")
    text = glyph(topic) + reword(text[1:]) if usual and text.startswith(usual) else reword(text)
    voice, bare = lines_of(voiced(appearance().module, text), width - 3), lines_of(text, width - 3)
    lines = voice if len(voice) <= len(bare) else bare
    rows: Block = [(Span(f" {' ' if place else HINT_MARK} {line}", "hint"),) for place, line in enumerate(lines)]
    return Remark(rows[:_LONGEST_HINT], can_wait=ui.chain is None and ui.view.clock_ms > 0)
