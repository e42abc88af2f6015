"""Lays out the run screen: the board, a banner for a drill or a race, and the menu, log and keys below."""

from netrunner import content
from netrunner.protocol.actions import NORMAL_PACE
from netrunner.protocol.options import Option
from netrunner.protocol.view import DeckView, View
from netrunner.session import macros
from netrunner.session.practice.drills import tip_for
from netrunner.text.narration import themed_text
from netrunner.text.options import strain_text
from netrunner.text.systems import piece_title
from netrunner.text.themes import voiced
from netrunner.text.vocabulary import reword
from netrunner.text.words import duration, percent, program_label, who_label
from netrunner.ui.tui.appearance import appearance, default_appearance, glyph, key_for
from netrunner.ui.tui.board import Board
from netrunner.ui.tui.boxes import filled, indented, rule
from netrunner.ui.tui.cursor import Target
from netrunner.ui.tui.menus.items import MenuItem
from netrunner.ui.tui.menus.menu import MOST_CHOICES
from netrunner.ui.tui.panes.footer import Offer, Press, footer, run_footer
from netrunner.ui.tui.panes.log import log_pane
from netrunner.ui.tui.panes.options import option_rows
from netrunner.ui.tui.panes.racing import RaceBanner
from netrunner.ui.tui.rows import Block, Row, Span, fit, inked, joined, lines_of, text_row, wrapped
from netrunner.ui.tui.run_ui import Prompt, RunUI

_CAPTION_AND_KEYS, _BANNER_ROWS = 2, 2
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


class RunLayout:
    def __init__(self, ui: RunUI) -> None:
        self._ui = ui
        self._board = Board(ui.cursor, ui.view)
        self._race = RaceBanner(ui.game) if ui.game.race else None

    def draw(self, width: int, height: int, prompt: Prompt | None, caption: str = "") -> Block:
        """A drill's banner says `caption`, if there is one."""
        self._board.show(self._ui.view, self._race.ghost_at() if self._race else None)
        below = min(15, 8 + (height - 24) // 4)
        self._ui.most_choices = min(MOST_CHOICES, below - LEAST_LOG)
        banner = self._race.draw(width) if self._race else self._drill_banner(width, caption)
        return [
            *self._board.draw(width, height, banner, below + _CAPTION_AND_KEYS),
            *controls(self._ui, prompt, width, below),
        ]

    def _drill_banner(self, width: int, caption: str) -> Block:
        if (drill := self._ui.drill) is None:
            return []
        par = "" if drill.tips else f" Par {duration(drill.par_ms)}."
        lines = wrapped(caption or reword(tip_for(drill, self._ui.view)) + par, width - 2, "bright")
        # A module's names may be longer than those that the lesson was written with.
        height = max(_BANNER_ROWS, min(len(lines), _BANNER_ROWS + 1))
        return [inked(row, "picked") for row in filled(indented(lines), width, height)]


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
    hint = ui.hint if ui.chain is not None or (room > 0 and appearance().has_hints) else None
    if hint is None:
        return []
    topic, text = hint
    usual = default_appearance().glyphs.get(topic, "")
    text = glyph(topic) + reword(text[1:]) if usual and text.startswith(usual) else reword(text)
    tries = (lines_of(each, width - 3) for each in (voiced(appearance().module, text), text))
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
    return run_footer(
        width, appearance().keymap, is_practice=not ui.game.run.state.is_ranked, is_race=bool(ui.game.race)
    )
