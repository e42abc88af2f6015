"""The weeks between a career's jobs."""

from collections.abc import Iterable
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static, Tab, Tabs

from netrunner.protocol.actions import RefusedError
from netrunner.protocol.career import Choice, Group
from netrunner.session.career_game import CareerGame
from netrunner.session.loading import SaveError
from netrunner.text import codex
from netrunner.text.codex import Entry
from netrunner.text.words import counted, refusal_text
from netrunner.ui.tui.bindings import LEFT_RIGHT, UP_DOWN, Offer
from netrunner.ui.tui.navigation import ShowCareer, ShowTitle
from netrunner.ui.tui.panes import career as panes
from netrunner.ui.tui.rows import cycled
from netrunner.ui.tui.screens.page import Page
from netrunner.ui.tui.screens.reading import DiaryPage
from netrunner.ui.tui.screens.sheet_page import SheetPage
from netrunner.ui.tui.styling import content_of, inked_text
from netrunner.ui.tui.widgets.fitted import Fitted
from netrunner.ui.tui.widgets.row_list import EDGES, RowList
from netrunner.ui.tui.widgets.titles import entitle

_TABS: dict[Group, str] = {"jobs": "Jobs", "legwork": "Legwork", "market": "Market", "gear": "Gear"}
_LIST_WIDTH = 47


def take_action(page: Page, game: CareerGame, action: str) -> bool:
    """Returns whether it went through. If not, the page says why."""
    try:
        game.act(action)
    except RefusedError as refusal:
        page.show_error(refusal_text(refusal))
    except SaveError as error:
        page.show_error(str(error))
    else:
        return True
    return False


class CareerPage(SheetPage):
    kind = "career"
    AUTO_FOCUS = "RowList"
    DEFAULT_CSS = f"""
    CareerPage {{
        #sheet {{ max-height: 40; }}
        #choices {{ width: {_LIST_WIDTH}; margin-right: 1; }}
        Tabs {{ height: 1; }}
        Underline {{ display: none; }}
        Tabs Tab {{ color: $dim; text-style: not dim; }}
        Tabs Tab.-active {{
            color: $block-cursor-foreground;
            background: $block-cursor-background;
            text-style: $block-cursor-text-style;
        }}
        RowList {{ height: 1fr; }}
        #dossier {{ width: 1fr; height: 100%; }}
        #card {{ height: 7; }}
        #news {{ height: 2; }}
        &.-tall #upper {{ margin: 1 0; }}
        &.-tall #news {{ height: 4; margin-top: 1; }}
    }}
    """

    def __init__(self, game: CareerGame) -> None:
        super().__init__()
        self._game, self._fresh = game, 0
        self._group = self._groups[0]
        self._tabs = Tabs(*(Tab(Content(label), id=group) for group, label in _TABS.items()), active=self._group)
        self._tabs.can_focus = False
        self._list, self._card = RowList(classes="panel"), Static(id="card", classes="panel prose")
        self._status, self._dossier, self._news = Fitted("status"), Fitted("dossier", "panel prose"), Fitted("news")
        self._place: int | None = 0
        """Where the cursor goes in a list that is out of date. None while the list is up to date."""

    @property
    def _groups(self) -> list[Group]:
        return [group for group in _TABS if any(each.group == group for each in self._game.career.choices)]

    @property
    def _choices(self) -> list[Choice]:
        return [each for each in self._game.career.choices if each.group == self._group]

    @property
    def _picked(self) -> int:
        return min((self._list.highlighted or 0) if self._place is None else self._place, len(self._choices) - 1)

    def body(self) -> ComposeResult:
        with Vertical(id="sheet"):
            yield self._status
            yield Horizontal(Vertical(self._tabs, self._list, id="choices"), self._dossier, id="upper")
            yield from (self._card, self._news)

    def restyle(self) -> None:
        life, history = self._game.career.life, list(self._game.history)
        for tab in self._tabs.query(Tab):
            tab.display = tab.id in self._groups
        rows = (panes.choice_row(each, _LIST_WIDTH - EDGES) for each in self._choices)
        self._list.fill(((str(place), row) for place, row in enumerate(rows)), str(self._picked))
        self._place = None
        entitle(self._list, "", inked_text(f"{counted(life.weeks_left, 'week')} left" if life.posting else "", "warn"))
        entitle(self._dossier, "YOU")
        self._status.show(lambda width, _height: [panes.status_bar(life, width)])
        self._dossier.show(partial(panes.dossier, life))
        self._news.show(partial(panes.latest_news, history, self._fresh))

    def paint(self) -> None:
        if self._place is not None:
            self.restyle()
        choice = self._choices[self._picked]
        self._card.update(content_of(*panes.choice_card(choice)), layout=False)
        entitle(self._card, choice.label.upper(), inked_text(choice.blocked and f"Not now: {choice.blocked}", "danger"))

    def footer_keys(self) -> Iterable[Offer]:
        keys: list[Offer] = [(UP_DOWN, "pick"), (LEFT_RIGHT, "tab"), ("confirm", "do it"), ("messages", "diary")]
        return [*keys, "help", ("leave", "title"), "quit"]

    def help_entry(self) -> Entry:
        return next(each for each in codex.entries() if each.title == "A career")

    def press(self, command: str) -> None:
        if step := {"left": -1, "last-pane": -1, "right": 1, "next-pane": 1}.get(command):
            self._open(cycled(self._groups, self._group, step))
        elif command in ("confirm", "toggle"):
            self._choose(self._choices[self._picked])
        elif command == "messages":
            self.app.push_screen(DiaryPage(self._game))
        elif command == "leave":
            self.go(ShowTitle())
        elif command == "quit":
            self.app.exit()

    def on_option_list_option_selected(self) -> None:
        self.press("confirm")

    def on_tabs_tab_activated(self) -> None:
        if (group := next(each for each in _TABS if each == self._tabs.active)) != self._group:
            self._open(group)

    def _open(self, group: Group, place: int = 0) -> None:
        self._group, self._place = group, place
        self._tabs.active = group

    def _choose(self, choice: Choice) -> None:
        if warning := self._warning(choice):
            self.ask(f"{choice.label}? {warning}", lambda: self._do(choice))
        else:
            self._do(choice)

    def _do(self, choice: Choice) -> None:
        game, place = self._game, self._picked
        if not take_action(self, game, choice.text):
            return
        # Each choice spends money or weeks, and changes the list under the cursor.
        self.guard.stop_at_change()
        self._fresh = len(game.news)
        if game.job or game.outcome:
            self.go(ShowCareer())
        elif choice.group == "jobs":
            # The first legwork, and not Jack in.
            self._open(self._groups[0], 1)
        else:
            self._open(self._group if self._choices else self._groups[0], place)

    def _warning(self, choice: Choice) -> str:
        life, open_now = self._game.career.life, [each for each in self._game.career.choices if not each.blocked]
        if choice.text != "jack in":
            return "That ends the career." if choice.text == "retire" else ""
        if any(each.weeks for each in open_now):
            return f"You have {counted(life.weeks_left, 'week')} left for legwork."
        return "Some programs are stale: see Gear." if any(each.action.verb == "update" for each in open_now) else ""
