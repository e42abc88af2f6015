"""The parts of a career that are read: its start, what came of a job, a dilemma, the ending and the diary."""

from collections.abc import Hashable
from itertools import dropwhile

from netrunner import content
from netrunner.career.refusals import MOST_HANDLE
from netrunner.core.text import printable
from netrunner.protocol.actions import RefusedError
from netrunner.protocol.career import Choice
from netrunner.session import hall_of_fame
from netrunner.session.career_game import CareerGame
from netrunner.text import career as words
from netrunner.text.words import refusal_text
from netrunner.ui.tui.cursor import MOVES
from netrunner.ui.tui.lettering import large
from netrunner.ui.tui.panes import career as panes
from netrunner.ui.tui.panes.footer import LEFT_RIGHT, UP_DOWN, Offer, footer
from netrunner.ui.tui.rows import Block, Row, Span, boxed, filled, fit, inked, wrapped
from netrunner.ui.tui.screens.page import Page
from netrunner.ui.tui.screens.scroll import ScrollPage

_COLUMN, _MOST_IN_THE_HALL = 76, 5
_PARTS = ("handle", "kit", "specialty", "begin")


def take(page: Page, game: CareerGame, action: str) -> bool:
    """Whether it was taken. If not, the page is told why."""
    page.error = ""
    try:
        page.try_to(lambda: game.act(action))
    except RefusedError as refusal:
        page.error = refusal_text(refusal)
    return not page.error


def _card(rows: Block, title: Row, most: int) -> Block:
    """If it is too long, its air gives way, and then its start."""
    rows = list(dropwhile(lambda row: not row, rows[::-1]))[::-1]
    airy = [(), *rows, ()] if len(rows) + 4 <= most else rows[2 - most :]
    return boxed([(Span(" "), *row) for row in airy], _COLUMN + 4, len(airy) + 2, title, focused=True)


class StartPage(Page):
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
        remark = filled(wrapped(self.error or about, _COLUMN - 2, "danger" if self.error else "dim"), _COLUMN - 1, 3)
        rows = [*panes.news_rows(self._game.history[:1], _COLUMN), ()]
        rows += [*map(self._row, _PARTS), (), *((Span(" "), *row) for row in remark)]
        keys: list[Offer] = [(UP_DOWN, "pick"), (LEFT_RIGHT, "change"), ("confirm", "next"), "exit"]
        return [*_card(rows, (Span("A new career", "bright"),), height - 1), footer(keys, width)]

    def _row(self, part: str) -> Row:
        value, is_picked = self._values.get(part, ""), part == self._part
        shown = value + "_" * is_picked if part == "handle" else f"‹ {value.capitalize()} ›" * bool(value)
        label = Span(f" {part.capitalize():<12}", "dim" if value else "bright")
        return inked(fit((label, Span(shown)), _COLUMN // 2), "cursor" * is_picked, part)

    @property
    def is_typing(self) -> bool:
        return self._part == "handle"

    def press(self, command: str, typed_at: float) -> None:
        self.error, (across, down) = "", MOVES.get(command, (0, int(command in ("next-pane", "confirm"))))
        if command == "rub-out" and self.is_typing:
            self.type("")
        elif command == "quit":
            self.app.exit()
        elif command == "confirm" and self._part == "begin":
            actions = [*(f"{part} {value}" for part, value in self._values.items()), "begin"]
            if all(take(self, self._game, action) for action in actions):
                self.game_app.show_career(self._game)
        elif down:
            self._part = _PARTS[(_PARTS.index(self._part) + down) % len(_PARTS)]
        elif across and self._part in ("kit", "specialty"):
            names = list(content.kits() if self._part == "kit" else content.gear().specialties)
            self._values[self._part] = names[(names.index(self._values[self._part]) + across) % len(names)]
            if self._part == "kit":
                self._values["specialty"] = content.kits()[self._values["kit"]].specialty

    def type(self, text: str) -> None:
        """Nothing is a backspace. The first key replaces the name that was offered."""
        handle = self._values["handle"] * (not self._is_untouched)
        self._values["handle"] = printable(handle + text)[:MOST_HANDLE] if text else handle[:-1]
        self._is_untouched = False

    def paste(self, text: str) -> None:
        self._part = "handle"
        self.type(text.strip())

    def click(self, hit: Hashable, clicked_at: float) -> None:
        self._part = str(hit)
        self.press("confirm" if hit == "begin" else "right", clicked_at)


class TalePage(Page):
    """The news since the last run or choice; then a dilemma's sides, or the hall of fame."""

    kind = "tale"
    largest = (80, 40)

    def __init__(self, game: CareerGame) -> None:
        super().__init__()
        self._game = game
        self._picked: int | None = None
        """None at first, so that the key that opened a dilemma cannot settle it."""
        self._news = [told for told in game.news if "week" in told.facts] or game.history[-1:]
        self._sides = [each for each in game.career.choices if each.group == "choice"]
        self._hall = hall_of_fame.lines() if game.outcome else []

    def draw(self, width: int, height: int) -> Block:
        life, rows = self._game.career.life, list[Row]()
        for told in self._news:
            air: Block = [()] * (told.kind == "story")
            rows += [*air * bool(rows and rows[-1]), *panes.news_rows([told], _COLUMN), *air]
        rows += [self._side(place, side) for place, side in enumerate(self._sides)]
        keys: list[Offer] = [("confirm", "title" if life.ending else "go on"), ("messages", "diary"), "quit"]
        if self._sides:
            effect = (
                "Pick one to see what it would bring." if self._picked is None else self._sides[self._picked].effect
            )
            said = wrapped(self.error or effect, _COLUMN - 2, "warn")
            rows += [(), *filled([(Span(" "), *row) for row in said], _COLUMN, 2)]
            keys = [(UP_DOWN, "pick"), ("confirm", "choose"), *keys[1:]]
        if life.ending:
            rows += [(Span(" Hall of fame", "accent"),), *self._hall_rows(printable(words.epitaph(life)))]
        word = outcome.result if (outcome := self._game.outcome) else ""
        banner = [(Span(" "), *row) for row in large(word, "good" if word == "won" else "warn")] if word else []
        rows = [*banner, (), *rows] if banner and len(rows) + len(banner) + 5 <= height else rows
        return [panes.status_bar(life, width), *_card(rows, panes.track(life), height - 2), footer(keys, width)]

    def _side(self, place: int, side: Choice) -> Row:
        return inked(fit((Span(f" {side.label}", "bright"),), _COLUMN // 2), "cursor" * (place == self._picked), place)

    def _hall_rows(self, own: str) -> Block:
        lines = self._hall or [own]
        shown = [(rank, line) for rank, line in enumerate(lines, start=1) if rank <= _MOST_IN_THE_HALL or line == own]
        return [(Span(f"{rank:>3} {line}", "prize" if line == own else "dim"),) for rank, line in shown]

    def press(self, command: str, typed_at: float) -> None:
        game, app = self._game, self.game_app
        if command in MOVES and self._sides:
            self._picked = 0 if self._picked is None else (self._picked + MOVES[command][1]) % len(self._sides)
        elif command == "messages":
            app.push_screen(DiaryPage(game))
        elif command == "quit":
            app.exit()
        elif command == "confirm" and game.outcome:
            app.show_title()
        elif command == "confirm" and (not self._sides or self._take_picked_side()):
            app.show_career(game, has_read=True)

    def _take_picked_side(self) -> bool:
        return self._picked is not None and take(self, self._game, self._sides[self._picked].text)

    def acts_on_click(self, hit: Hashable) -> bool:
        return hit == self._picked

    def click(self, hit: Hashable, clicked_at: float) -> None:
        if hit == self._picked:
            self.press("confirm", clicked_at)
        elif isinstance(hit, int):
            self._picked = hit


class DiaryPage(ScrollPage):
    def __init__(self, game: CareerGame) -> None:
        super().__init__("Diary", "messages", from_the_end=True)
        self._game = game

    def rows(self, width: int) -> Block:
        life = self._game.career.life
        lines = [
            *map(words.past_text, life.past),
            ", ".join(map(words.program_text, life.programs)),
            *words.lasting(life),
        ]
        summary = [(Span(" "), *row) for line in lines for row in wrapped(line, width - 4, "accent")]
        return [*panes.news_rows(self._game.history, width - 2), (), *summary]
