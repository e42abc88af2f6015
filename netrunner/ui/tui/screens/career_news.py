"""A career's news after a job, its dilemmas, and its end."""

from collections.abc import Iterable

from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.widgets import Static

from netrunner.core.text import printable
from netrunner.protocol.career import Choice
from netrunner.session import hall_of_fame
from netrunner.session.career_game import CareerGame
from netrunner.text import career as words
from netrunner.ui.tui.bindings import UP_DOWN, Offer
from netrunner.ui.tui.navigation import ShowCareer, ShowTitle
from netrunner.ui.tui.panes import career as panes
from netrunner.ui.tui.panes.big_letters import large
from netrunner.ui.tui.rows import Block, Span, indented, wrapped
from netrunner.ui.tui.screens.career import take_action
from netrunner.ui.tui.screens.reading import DiaryPage
from netrunner.ui.tui.screens.sheet_page import SheetPage
from netrunner.ui.tui.styling import content_of, inked_text
from netrunner.ui.tui.widgets.fitted import Fitted
from netrunner.ui.tui.widgets.row_list import RowList
from netrunner.ui.tui.widgets.titles import entitle

_MOST_IN_THE_HALL = 5


class NewsPage(SheetPage):
    """The news since the last run or choice; then a dilemma's sides, or the hall of fame."""

    kind = "tale"
    DEFAULT_CSS = """
    NewsPage {
        #sheet { max-width: 84; }
        #tale { height: 1fr; }
        RowList { height: auto; }
        #effect { min-height: 2; padding: 0 1; }
        &.-tall #sheet { max-height: 28; }
        &.-tall #tale { margin: 1 0; }
    }
    """

    def __init__(self, game: CareerGame) -> None:
        super().__init__()
        self._game = game
        self._news = [told for told in game.news if "week" in told.facts] or game.history[-1:]
        self._sides = [each for each in game.career.choices if each.group == "choice"]
        self._hall = hall_of_fame.lines() if game.outcome else []
        self._status, self._text, self._effect = Fitted("status"), Fitted("text"), Static(id="effect")
        self._tale = VerticalScroll(self._text, id="tale", classes="panel", can_focus=not self._sides)
        self._list = RowList(classes="panel")

    @property
    def _side(self) -> Choice | None:
        """None at first, so that the key that opened a dilemma cannot settle it."""
        return None if self._list.highlighted is None else self._sides[self._list.highlighted]

    def body(self) -> ComposeResult:
        with Vertical(id="sheet"):
            yield from (self._status, self._tale)
            if self._sides:
                yield from (self._list, self._effect)

    def restyle(self) -> None:
        life = self._game.career.life
        self._status.show(lambda width, _height: [panes.status_bar(life, width)])
        self._text.show(self._rows)
        self._tale.border_title = content_of(panes.track(life))
        self._tale.scroll_end(animate=False)
        if self._sides:
            self._list.fill(((each.text, (Span(each.label, "bright"),)) for each in self._sides), self._list.picked)
            entitle(self._list, "YOUR CHOICE")

    def _rows(self, width: int, _height: int) -> Block:
        life, outcome = self._game.career.life, self._game.outcome
        rows: Block = (
            [(), *indented(large(outcome.result, "good" if outcome.result == "won" else "warn")), ()]
            if outcome
            else [()]
        )
        for told in self._news:
            lines = panes.news_rows([told], width)
            rows += [*([()] if rows[-1] else []), *lines, ()] if told.kind == "story" else lines
        if life.ending:
            rows += [(Span(" HALL OF FAME", "heading"),), *self._hall_rows(printable(words.epitaph(life)), width)]
        return rows if rows[-1] else rows[:-1]

    def _hall_rows(self, own: str, width: int) -> Block:
        lines = enumerate(self._hall or [own], start=1)
        shown = [(rank, line) for rank, line in lines if rank <= _MOST_IN_THE_HALL or line == own]
        inked = ((f"{rank:>3} {line}", "prize" if line == own else "dim") for rank, line in shown)
        return [row for text, ink in inked for row in wrapped(text, width, ink)]

    def paint(self) -> None:
        if self._sides:
            self._effect.update(
                inked_text(self._side.effect if self._side else "Pick one to see what it would bring.", "warn")
            )

    def footer_keys(self) -> Iterable[Offer]:
        onward: Offer = ("confirm", "title" if self._game.career.life.ending else "go on")
        keys: list[Offer] = [(UP_DOWN, "pick"), ("confirm", "choose")] if self._sides else [onward]
        return [*keys, ("messages", "diary"), "quit"]

    def press(self, command: str) -> None:
        game, side = self._game, self._side
        if command == "messages":
            self.app.push_screen(DiaryPage(game))
        elif command == "quit":
            self.app.exit()
        elif command in ("left", "right") and self._sides and not side:
            self._list.action_first()
        elif command == "confirm" and game.outcome:
            self.go(ShowTitle())
        elif command == "confirm" and (not self._sides or (side and take_action(self, game, side.text))):
            self.go(ShowCareer(has_read=True))

    def on_option_list_option_selected(self) -> None:
        self.press("confirm")
