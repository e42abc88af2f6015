"""A career's pages: its start, the weeks between jobs, and the news after a job."""

from collections.abc import Hashable
from itertools import dropwhile

from netrunner import content
from netrunner.career.state import MOST_HANDLE
from netrunner.core.text import printable
from netrunner.protocol.actions import RefusedError
from netrunner.protocol.career import Choice, Group
from netrunner.session import hall_of_fame
from netrunner.session.career_game import CareerGame
from netrunner.text import career as words
from netrunner.text import codex
from netrunner.text.codex import Entry
from netrunner.text.words import counted, refusal_text
from netrunner.ui.tui.appearance import MOVES
from netrunner.ui.tui.boxes import MARK, Text, beside, boxed, cycled, filled, indented, selectable
from netrunner.ui.tui.navigation import ShowCareer, ShowTitle
from netrunner.ui.tui.panes import career as panes
from netrunner.ui.tui.panes.big_letters import large
from netrunner.ui.tui.panes.footer import LEFT_RIGHT, UP_DOWN, Offer, footer
from netrunner.ui.tui.rows import Block, Row, Span, fit, joined, wrapped
from netrunner.ui.tui.screens.canvas_page import CanvasPage, ListPage
from netrunner.ui.tui.screens.reading import DiaryPage

_TABS: dict[Group, str] = {"jobs": "Jobs", "legwork": "Legwork", "market": "Market", "gear": "Gear"}
_LIST_WIDTHS, _CARD_ROWS = (46, 64), 7
_COLUMN, _MOST_IN_THE_HALL = 76, 5
_PARTS = ("handle", "kit", "specialty", "begin")


class CareerPage(CanvasPage):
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
            self.app.exit() if command == "quit" else self.go(ShowTitle())

    def help_entry(self) -> Entry:
        return next(each for each in codex.entries() if each.title == "A career")

    def acts_on_hit(self, hit: Hashable) -> bool:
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
            self.guard.stop_at_change()
            self._fresh = len(game.news)
            if game.job or game.outcome:
                self.go(ShowCareer())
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


def _take_action(page: CanvasPage, game: CareerGame, action: str) -> bool:
    """Takes a career action, and returns whether it went through. If not, sets the page's error."""
    page.error = ""
    try:
        page.try_to(lambda: game.act(action))
    except RefusedError as refusal:
        page.error = refusal_text(refusal)
    return not page.error


def _text_box(rows: Block, title: Text, most: int) -> Block:
    """A box of at most `most` rows. If it is too long, the padding goes, and then the first rows."""
    rows = list(dropwhile(lambda row: not row, rows[::-1]))[::-1]
    airy = [(), *rows, ()] if len(rows) + 4 <= most else rows[2 - most :]
    return boxed(indented(airy), _COLUMN + 4, len(airy) + 2, title, focused=True)


class StartPage(CanvasPage):
    kind = "start"
    largest = (80, 30)

    def __init__(self, game: CareerGame) -> None:
        super().__init__()
        life = game.career.life
        self._game, self._part, self._is_untouched = game, _PARTS[0], True
        self._values = {"handle": life.handle, "kit": life.kit, "specialty": life.specialty}

    def draw(self, width: int, height: int) -> Block:
        picked = f"{self._part} {self._values.get(self._part, '')}".strip()
        about = next((each.effect for each in self._game.career.choices if each.text == picked), "")
        about = "Type a name, or keep this one." if self._part == "handle" else about
        remark = filled(self.remark(about, _COLUMN - 2, "dim"), _COLUMN - 1, 3)
        rows = [*panes.news_rows(self._game.history[:1], _COLUMN), ()]
        rows += [*map(self._row, _PARTS), (), *indented(remark)]
        keys: list[Offer] = [(UP_DOWN, "pick"), (LEFT_RIGHT, "change"), ("confirm", "next"), "exit"]
        return [*_text_box(rows, "A new career", height - 1), footer(keys, width)]

    def _row(self, part: str) -> Row:
        value = self._values.get(part, "")
        if part == "handle":
            shown = f"{value}_" if self.is_typing else value
        else:
            shown = f"‹ {value.capitalize()} ›" if value else ""
        label = Span(f" {part.capitalize():<12}", "dim" if value else "bright")
        return selectable(fit((label, Span(shown)), _COLUMN // 2), part, self._part)

    @property
    def is_typing(self) -> bool:
        return self._part == "handle"

    def press(self, command: str) -> None:
        self.error, (across, down) = "", MOVES.get(command, (0, int(command in ("next-pane", "confirm"))))
        if command == "rub-out" and self.is_typing:
            self.type("")
        elif command == "quit":
            self.app.exit()
        elif command == "confirm" and self._part == "begin":
            actions = [*(f"{part} {value}" for part, value in self._values.items()), "begin"]
            if all(_take_action(self, self._game, action) for action in actions):
                self.go(ShowCareer())
        elif down:
            self._part = cycled(_PARTS, self._part, down)
        elif across and self._part in ("kit", "specialty"):
            names = list(content.kits() if self._part == "kit" else content.gear().specialties)
            self._values[self._part] = cycled(names, self._values[self._part], across)
            if self._part == "kit":
                self._values["specialty"] = content.kits()[self._values["kit"]].specialty

    def type(self, text: str) -> None:
        """Empty text is a backspace. The first key replaces the name that was offered."""
        handle = "" if self._is_untouched else self._values["handle"]
        self._values["handle"] = printable(handle + text)[:MOST_HANDLE] if text else handle[:-1]
        self._is_untouched = False

    def paste(self, text: str) -> None:
        self._part = "handle"
        self.type(text.strip())

    def click(self, hit: Hashable) -> None:
        self._part = str(hit)
        self.press("confirm" if hit == "begin" else "right")


class NewsPage(ListPage[int | None]):
    """The news since the last run or choice; then a dilemma's sides, or the hall of fame."""

    kind = "tale"
    largest = (80, 40)

    def __init__(self, game: CareerGame) -> None:
        super().__init__()
        self._game = game
        self.picked = None
        """None at first, so that the key that opened a dilemma cannot settle it."""
        self._news = [told for told in game.news if "week" in told.facts] or game.history[-1:]
        self._sides = [each for each in game.career.choices if each.group == "choice"]
        self._hall = hall_of_fame.lines() if game.outcome else []

    def draw(self, width: int, height: int) -> Block:
        life, rows = self._game.career.life, list[Row]()
        for told in self._news:
            lines = panes.news_rows([told], _COLUMN)
            if told.kind == "story":
                lines = [(), *lines, ()] if rows and rows[-1] else [*lines, ()]
            rows += lines
        for place, side in enumerate(self._sides):
            rows.append(selectable(fit((Span(f" {side.label}", "bright"),), _COLUMN // 2), place, self.picked))
        keys: list[Offer] = [("confirm", "title" if life.ending else "go on"), ("messages", "diary"), "quit"]
        if self._sides:
            effect = "Pick one to see what it would bring." if self.picked is None else self._sides[self.picked].effect
            said = wrapped(self.error or effect, _COLUMN - 2, "warn")
            rows += [(), *filled(indented(said), _COLUMN, 2)]
            keys = [(UP_DOWN, "pick"), ("confirm", "choose"), *keys[1:]]
        if life.ending:
            rows += [(Span(" Hall of fame", "accent"),), *self._hall_rows(printable(words.epitaph(life)))]
        word = outcome.result if (outcome := self._game.outcome) else ""
        banner = indented(large(word, "good" if word == "won" else "warn")) if word else []
        rows = [*banner, (), *rows] if banner and len(rows) + len(banner) + 5 <= height else rows
        return [panes.status_bar(life, width), *_text_box(rows, panes.track(life), height - 2), footer(keys, width)]

    def _hall_rows(self, own: str) -> Block:
        lines = self._hall or [own]
        shown = [(rank, line) for rank, line in enumerate(lines, start=1) if rank <= _MOST_IN_THE_HALL or line == own]
        return [(Span(f"{rank:>3} {line}", "prize" if line == own else "dim"),) for rank, line in shown]

    def press(self, command: str) -> None:
        game, app = self._game, self.app
        if command in MOVES and self._sides:
            self.picked = 0 if self.picked is None else (self.picked + MOVES[command][1]) % len(self._sides)
        elif command == "messages":
            app.push_screen(DiaryPage(game))
        elif command == "quit":
            app.exit()
        elif command == "confirm" and game.outcome:
            self.go(ShowTitle())
        elif command == "confirm" and (not self._sides or self._take_picked_side()):
            self.go(ShowCareer(has_read=True))

    def _take_picked_side(self) -> bool:
        return self.picked is not None and _take_action(self, self._game, self._sides[self.picked].text)
