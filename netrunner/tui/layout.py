"""The run screen, put together for a size. A small one shows two panes; a large one shows them all."""

from collections.abc import Callable
from typing import Any

from netrunner.narration.systems import piece_title
from netrunner.narration.words import percent, program_label
from netrunner.protocol.actions import NORMAL_PACE
from netrunner.protocol.view import View
from netrunner.tui import errands
from netrunner.tui.desk import Desk
from netrunner.tui.menus import Choice
from netrunner.tui.panes import status
from netrunner.tui.panes.deck import deck_pane, keys_pane
from netrunner.tui.panes.footer import Press, footer, run_footer
from netrunner.tui.panes.log import log_pane
from netrunner.tui.panes.net import NetPane
from netrunner.tui.panes.options import option_rows
from netrunner.tui.panes.plan import plan_pane
from netrunner.tui.panes.wiring import wiring_pane
from netrunner.tui.prompt import Prompt
from netrunner.tui.rows import Block, Row, Span, beside, fit, joined, rule, wrapped
from netrunner.tui.targets import Target

LARGE = (118, 36)
_SINGLE_LINES = 5
"""The header, the timeline, the line, the rule over the options, and the footer."""
_LOWER_PANES = 11
_DECK_ROWS = 9
_NO_MATCH = "   No option here starts like that. Enter will say why."
_MOST_NAMED = 3
_LEAST_LOG = 2
_USUAL_MENU, _ROOM_FOR_RULE = 6, 11


class RunLayout:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._net = NetPane(desk.cursor.map)
        self._view: View | None = None
        self._drawn: dict[tuple[object, ...], Any] = {}

    def draw(self, width: int, height: int, prompt: Prompt | None) -> Block:
        view = self._desk.view
        if view is not self._view:
            self._view, self._drawn = view, {}
        is_large = width >= LARGE[0] and height >= LARGE[1]
        below = min(15, 8 + (height - 24) // 4)
        panes = (self._all_panes if is_large else self._two_panes)(width, height - _SINGLE_LINES - below)
        return [
            self._kept(status.header, width),
            *panes,
            self._kept(status.timeline, width),
            self._kept(status.line, width),
            *self._menu_and_log(width, below, prompt),
            self._footer(width, prompt),
        ]

    def _kept(self, draw: Callable[..., Any], *arguments: object) -> Any:
        """A pane that only a turn changes is drawn once a turn."""
        if (draw, *arguments) not in self._drawn:
            self._drawn[draw, *arguments] = draw(self._desk.view, *arguments)
        return self._drawn[draw, *arguments]

    def _two_panes(self, width: int, height: int) -> Block:
        view, cursor = self._desk.view, self._desk.cursor
        if cursor.pane == "inside":
            left = max(32, width * 38 // 100)
            return beside(self._plan(left, height), self._wiring(width - left, height))
        right = max(34, width * 42 // 100) if cursor.pane == "net" else max(44, width * 42 // 100)
        other = (
            self._wiring(right, height) if cursor.pane == "net" else deck_pane(view, cursor.target(view), right, height)
        )
        return beside(self._map(width - right, height), other)

    def _all_panes(self, width: int, height: int) -> Block:
        right, upper = min(64, max(52, width * 42 // 100)), height - _LOWER_PANES
        plan, cursor = (width - right) * 55 // 100, self._desk.cursor
        lower = beside(self._plan(plan, _LOWER_PANES), self._kept(keys_pane, width - right - plan, _LOWER_PANES))
        deck = self._kept(
            deck_pane, cursor.target(self._desk.view) if cursor.pane == "deck" else None, right, _DECK_ROWS
        )
        return beside(self._map(width - right, upper) + lower, self._wiring(right, height - _DECK_ROWS) + deck)

    def _map(self, width: int, height: int) -> Block:
        view, cursor = self._desk.view, self._desk.cursor
        title: Row = (Span("Net", "bright"), Span(f" · {view.here.city}", "dim"))
        if view.here.city != view.job.city and not view.job.done:
            title += (Span(f" → {view.job.city}", "prize"),)
        return self._net.draw(view, cursor.system, width, height, focused=cursor.pane == "net", title=title)

    def _inside(self, pane: Callable[..., Block], width: int, height: int) -> Block:
        view, cursor = self._desk.view, self._desk.cursor
        picked = cursor.inside(view) if cursor.pane == "inside" else None
        block: Block = self._kept(_of_system, pane, cursor.system, picked, width, height)
        return block

    def _plan(self, width: int, height: int) -> Block:
        return self._inside(plan_pane, width, height)

    def _wiring(self, width: int, height: int) -> Block:
        return self._inside(wiring_pane, width, height)

    def _menu_and_log(self, width: int, height: int, prompt: Prompt | None) -> Block:
        desk = self._desk
        notice = [fit((Span(" "), *row), width, "") for row in wrapped(desk.notice, width - 2, "bright picked")][:3]
        hint = desk.hint
        remark = notice if desk.notice else [fit((Span(f" ▹ {hint[1]}", "hint"),), width)] if hint else []
        choices = desk.choices
        if not desk.notice and desk.chain is None and len(choices) > height - 1 - _LEAST_LOG:
            remark = []
        most = height - len(remark) - _LEAST_LOG
        if prompt:
            matches = [Choice(each.text, each.time_ms, errands.in_turn(), each) for each in prompt.matches()[:most]]
            menu = (
                option_rows(matches, width, most, numbered=False)
                if matches
                else [fit((Span(_NO_MATCH, "dim"),), width)]
            )
        else:
            menu = option_rows(choices, width, most)
        if height >= _ROOM_FOR_RULE and len(menu) < most:
            # The log then keeps its place as the cursor moves.
            menu += [fit((), width)] * (_USUAL_MENU - len(menu)) + [rule((), (), width)]
        log_height = max(0, height - len(menu) - len(remark))
        log = log_pane(desk.game.history, desk.news_from, width, log_height)
        return [rule(self._caption(prompt), self._modes(), width), *[*menu, *log, *remark][:height]]

    def _caption(self, prompt: Prompt | None) -> Row:
        desk, view = self._desk, self._desk.view
        if prompt:
            return (Span("Type an action", "bright"),)
        if desk.chain is None:
            return (Span(_title(view, desk.cursor.target(view)), "bright"),)
        odds = view.deck.chain_odds
        links = [
            [Span(option.text), Span(f" {percent(chance)}", "dim")]
            for option, chance in zip(desk.chain, odds, strict=False)
        ]
        if len(links) < len(odds):
            links.append([Span("next", "accent"), Span(f" holds {percent(odds[len(links)])}", "dim")])
        return Span("Chain: ", "warn"), *joined(links, " + ")

    def _modes(self) -> Row:
        desk = self._desk
        deck = desk.view.deck
        names = [*(slot.program for slot in deck.programs if slot.state == "up"), *deck.improvised]
        # Names give way to initials before they would crowd out the pace.
        letters = None if len(names) <= _MOST_NAMED else 3
        up = [[Span(f"▲{program_label(name)[:letters]}", "good")] for name in names]
        pace = [[Span(f"{desk.pace} pace", "dim" if desk.pace == NORMAL_PACE else "cursor", Press("p"))]]
        return joined(up + pace, " ")

    def _footer(self, width: int, prompt: Prompt | None) -> Row:
        if prompt:
            keys = footer([("Tab", "complete", "tab"), ("Enter", "do", "enter"), ("Esc", "back", "escape")], 35)
            return *fit((Span(f" :{prompt.text[-(width - 40) :]}", "bright"), Span(" ", "cursor")), width - 35), *keys
        if self._desk.chain is not None:
            entries = [
                ("1-9", "add", ""),
                ("Enter", "send", "enter"),
                ("Bksp", "take back", "backspace"),
                ("+", "drop", "+"),
            ]
            return footer([*entries, ("Tab", "pane", "tab"), ("p", "pace", "p"), ("?", "help", "?")], width)
        return run_footer(width)


def _of_system(
    view: View, pane: Callable[..., Block], name: str, picked: Target | None, width: int, height: int
) -> Block:
    return pane(view, view.system(name), picked, width, height)


def _title(view: View, target: Target) -> str:
    system = view.system(target.system)
    if target.kind == "deck":
        return program_label(target.name) if target.name else "Deck"
    if target.kind == "system" or target.system != view.at:
        return f"{system.name}{' (you are here)' * (system.name == view.at)}"
    piece = system.piece(target.name) if target.kind == "ice" else None
    return piece_title(piece) if piece else target.name
