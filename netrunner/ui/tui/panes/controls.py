"""The lower part of the run screen: the caption, the menu, the log, a remark, and the line of keys."""

from netrunner import content
from netrunner.protocol.actions import NORMAL_PACE
from netrunner.protocol.options import Option
from netrunner.protocol.view import DeckView, View
from netrunner.session import macros
from netrunner.text.narration import themed_text
from netrunner.text.options import strain_text
from netrunner.text.systems import piece_title
from netrunner.text.themes import voiced
from netrunner.text.vocabulary import reword
from netrunner.text.words import percent, program_label, who_label
from netrunner.ui.tui.look import glyph, key_for, look, usual_look
from netrunner.ui.tui.menus.items import MenuItem
from netrunner.ui.tui.panes.footer import Offer, Press, footer, run_footer
from netrunner.ui.tui.panes.log import log_pane
from netrunner.ui.tui.panes.options import option_rows
from netrunner.ui.tui.prompt import Prompt
from netrunner.ui.tui.rows import Block, Row, Span, fit, indented, joined, lines_of, rule, text_row, wrapped
from netrunner.ui.tui.run_ui import RunUI
from netrunner.ui.tui.targets import Target

LEAST_LOG, _LONGEST_NOTICE, _LONGEST_HINT = 2, 3, 2
_USUAL_MENU, _ROOM_FOR_RULE = 6, 11
_MOST_NAMED = 3
_PROMPT_KEYS = (("next-pane", "complete"), ("confirm", "do"), ("cancel", "back"))
_PROMPT_KEYS_WIDTH = 35
_TYPED_PACE = (Span("normal pace, unless you end with another", "dim"),)
_CHAIN_KEYS: tuple[Offer, ...] = (
    *(("option", "add"), ("confirm", "send"), ("rub-out", "take back"), ("chain", "drop")),
    *("next-pane", "pace", "help"),
)


def controls(ui: RunUI, prompt: Prompt | None, width: int, height: int) -> Block:
    """`height` rows, between a caption and a line of keys."""
    choices = ui.choices
    remark = _remark(ui, width, room=height - LEAST_LOG - len(choices))
    most = height - len(remark) - LEAST_LOG
    menu = _completions(prompt, width, most) if prompt else option_rows(choices, width, most)
    if height >= _ROOM_FOR_RULE and len(menu) < most:
        # The log then keeps its place as the cursor moves.
        menu += [fit((), width)] * (_USUAL_MENU - len(menu)) + [rule((), (), width)]
    log = log_pane(ui.game.history, ui.news_from, width, max(0, height - len(menu) - len(remark)))
    if prompt:
        caption = rule(text_row("Type an action", "bright"), _TYPED_PACE, width)
    elif ui.chain is not None:
        caption = rule(_chain_so_far(ui.chain, ui.view.deck), _modes(ui), width)
    else:
        caption = rule(text_row(_title(ui.view, ui.cursor.target(ui.view)), "bright"), _modes(ui), width)
    return [caption, *[*menu, *log, *remark][:height], _keys(ui, prompt, width)]


def _remark(ui: RunUI, width: int, *, room: int) -> Block:
    """A notice always; a hint only where it costs no option its line, and in the companion's voice if that fits."""
    if ui.notice or ui.advised:
        said = reword(ui.notice) or f"{themed_text(ui.game.news[0])} {key_for('confirm')} plays it."
        return [fit(line, width) for line in indented(wrapped(said, width - 2, "bright picked")[:_LONGEST_NOTICE])]
    hint = ui.hint if ui.chain is not None or (room > 0 and look().has_hints) else None
    if hint is None:
        return []
    topic, text = hint
    usual = usual_look().glyphs.get(topic, "")
    text = glyph(topic) + reword(text[1:]) if usual and text.startswith(usual) else reword(text)
    tries = (lines_of(each, width - 3) for each in (voiced(look().module, text), text))
    lines = next((each for each in tries if len(each) <= max(1, min(_LONGEST_HINT, room))), [])
    return [fit((Span(f"{'   ' if place else ' ▹ '}{line}", "hint"),), width) for place, line in enumerate(lines)]


def _completions(prompt: Prompt, width: int, most: int) -> Block:
    matches = [MenuItem(each.text, each.time_ms, macros.sequence(), each) for each in prompt.matches()[:most]]
    if not matches:
        return [fit((Span(f"   No option here starts like that. {key_for('confirm')} will say why.", "dim"),), width)]
    return option_rows(matches, width, most, numbered=False)


def _chain_so_far(chain: list[Option], deck: DeckView) -> Row:
    odds = deck.chain_odds
    links = [[Span(each.text), Span(f" {percent(chance)}", "dim")] for each, chance in zip(chain, odds, strict=False)]
    if len(links) < len(odds):
        links.append([Span("next", "accent"), Span(f" holds {percent(odds[len(links)])}", "dim")])
    return Span(f"Chain ({strain_text(deck)}): ", "warn"), *joined(links, " + ")


def _title(view: View, target: Target) -> str:
    system = view.system(target.system)
    if target.kind == "deck":
        return program_label(target.name) if target.name else "Deck"
    if target.kind == "decker":
        return who_label(target.name)
    if target.kind == "system" or target.system != view.at:
        return f"{system.name} (you are here)" if system.name == view.at else system.name
    return piece_title(piece) if (piece := target.piece(system)) else target.name


def _modes(ui: RunUI) -> Row:
    deck = ui.view.deck
    names = [*(slot.program for slot in deck.programs if slot.state == "up"), *deck.improvised]
    # Names give way to initials before they would crowd out the pace.
    letters = None if len(names) <= _MOST_NAMED else 3
    up = [[Span(f"▲{program_label(name)[:letters]}", "good")] for name in names]
    label = f"{ui.pace} ({strain_text(deck)})" if content.rules().paces[ui.pace].strains else f"{ui.pace} pace"
    pace = [Span(label, "dim" if ui.pace == NORMAL_PACE else "cursor", Press("pace"))]
    return joined([*up, pace], " ")


def _keys(ui: RunUI, prompt: Prompt | None, width: int) -> Row:
    if prompt:
        room = width - _PROMPT_KEYS_WIDTH
        typed = Span(f" :{prompt.text[len(' : ') - room :]}", "bright"), Span(" ", "cursor")
        return *fit(typed, room), *footer(_PROMPT_KEYS, _PROMPT_KEYS_WIDTH)
    if ui.chain is not None:
        return footer(_CHAIN_KEYS, width)
    return run_footer(width, look().keymap, is_practice=not ui.game.run.state.is_ranked, is_race=bool(ui.game.race))
