"""Between jobs: the board, legwork, the market and your gear."""

from collections.abc import Hashable

from netrunner.protocol.career import Choice, Group
from netrunner.session.career_game import CareerGame
from netrunner.text import codex
from netrunner.text.codex import Entry
from netrunner.text.words import counted
from netrunner.ui.tui.cursor import MOVES
from netrunner.ui.tui.panes import career as panes
from netrunner.ui.tui.panes.footer import LEFT_RIGHT, UP_DOWN, Offer, footer
from netrunner.ui.tui.rows import MARK, Block, Row, Span, beside, fit, joined
from netrunner.ui.tui.screens.page import Page
from netrunner.ui.tui.screens.tale import DiaryPage, _take_action

_TABS: dict[Group, str] = {"jobs": "Jobs", "legwork": "Legwork", "market": "Market", "gear": "Gear"}
_LIST_WIDTHS, _CARD_ROWS = (46, 64), 7


class CareerPage(Page):
    kind = "career"
    largest = (112, 32)

    def __init__(self, game: CareerGame) -> None:
        super().__init__()
        self._game, self._tab, self._picked = game, 0, 0
        self._fresh = 0

    @property
    def _tabs(self) -> list[Group]:
        return [group for group in _TABS if any(each.group == group for each in self._game.career.choices)]

    @property
    def _choices(self) -> list[Choice]:
        tabs = self._tabs
        return [each for each in self._game.career.choices if tabs and each.group == tabs[self._tab % len(tabs)]]

    def draw(self, width: int, height: int) -> Block:
        life, choices = self._game.career.life, self._choices
        if not choices:
            return []
        self._picked = min(self._picked, len(choices) - 1)
        news = max(2, (height - 16) // 4)
        left, upper = min(max(_LIST_WIDTHS[0], width * 45 // 100), _LIST_WIDTHS[1]), height - 2 - _CARD_ROWS - news
        weeks = f"{counted(life.weeks_left, 'week')} left" if life.posting else ""
        listed = panes.choices_pane(choices, self._picked, self._title(), weeks, left, upper)
        lower = panes.news_pane(self._game.history, self._fresh, width, news)
        if self.error:
            lower = [*lower[1:], fit((Span(f" {self.error}", "danger"),), width)]
        keys: list[Offer] = [(UP_DOWN, "pick"), (LEFT_RIGHT, "tab"), ("confirm", "do it"), ("messages", "diary")]
        return [
            panes.status_bar(life, width),
            *beside(listed, panes.dossier_pane(life, width - left, upper)),
            *panes.choice_card(choices[self._picked], width, _CARD_ROWS),
            *lower,
            footer([*keys, "help", ("leave", "title"), "quit"], width),
        ]

    def _title(self) -> Row:
        own = self._choices[0].group
        return joined(
            (MARK, Span(_TABS[tab], "bright", tab)) if tab == own else (Span(_TABS[tab], "dim", tab),)
            for tab in self._tabs
        )

    def press(self, command: str) -> None:
        across, down = MOVES.get(command, ({"next-pane": 1, "last-pane": -1}.get(command, 0), 0))
        self.error = ""
        if down:
            self._picked = (self._picked + down) % len(self._choices)
        elif across:
            self._tab, self._picked = self._tab + across, 0
        elif command in ("confirm", "toggle"):
            self._choose(self._choices[self._picked])
        elif command == "messages":
            self.app.push_screen(DiaryPage(self._game))
        elif command in ("leave", "quit"):
            self.app.exit() if command == "quit" else self.game_app.show_title()

    def help_entry(self) -> Entry:
        return next(each for each in codex.entries() if each.title == "A career")

    def acts_on_click(self, hit: Hashable) -> bool:
        return hit == self._choices[self._picked]

    def click(self, hit: Hashable) -> None:
        if hit == self._choices[self._picked]:
            self.press("confirm")
        elif isinstance(hit, Choice):
            self._picked = self._choices.index(hit)
        else:
            self._tab, self._picked = self._tabs.index(hit), 0  # type: ignore[arg-type]

    def _choose(self, choice: Choice) -> None:
        if warning := self._warning(choice):
            self.ask(f"{choice.label}? {warning}", lambda: self._do(choice))
        else:
            self._do(choice)

    def _do(self, choice: Choice) -> None:
        game = self._game
        if _take_action(self, game, choice.text):
            # Each choice spends money or weeks, and changes the list under the cursor.
            self.game_app.guard.stop_at_change()
            self._fresh = len(game.news)
            if game.job or game.outcome:
                self.game_app.show_career(game)
            elif choice.group == "jobs":
                # The first legwork, and not Jack in.
                self._tab, self._picked = 0, 1

    def _warning(self, choice: Choice) -> str:
        life, open_now = self._game.career.life, [each for each in self._game.career.choices if not each.blocked]
        if choice.text != "jack in":
            return "That ends the career." if choice.text == "retire" else ""
        if any(each.weeks for each in open_now):
            return f"You have {counted(life.weeks_left, 'week')} left for legwork."
        return "Some programs are stale: see Gear." if any(each.action.verb == "update" for each in open_now) else ""
