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
from netrunner.ui.tui.rows import Block, Row, Span, Text, boxed, cycled, filled, fit, indented, selectable, wrapped
from netrunner.ui.tui.screens.page import ListPage, Page
from netrunner.ui.tui.screens.scroll import ScrollPage

_COLUMN, _MOST_IN_THE_HALL = 76, 5
_PARTS = ("handle", "kit", "specialty", "begin")


def _take_action(page: Page, game: CareerGame, action: str) -> bool:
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
                self.game_app.show_career(self._game)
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


class TalePage(ListPage[int | None]):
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
        rows += [self._side(place, side) for place, side in enumerate(self._sides)]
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

    def _side(self, place: int, side: Choice) -> Row:
        return selectable(fit((Span(f" {side.label}", "bright"),), _COLUMN // 2), place, self.picked)

    def _hall_rows(self, own: str) -> Block:
        lines = self._hall or [own]
        shown = [(rank, line) for rank, line in enumerate(lines, start=1) if rank <= _MOST_IN_THE_HALL or line == own]
        return [(Span(f"{rank:>3} {line}", "prize" if line == own else "dim"),) for rank, line in shown]

    def press(self, command: str) -> None:
        game, app = self._game, self.game_app
        if command in MOVES and self._sides:
            self.picked = 0 if self.picked is None else (self.picked + MOVES[command][1]) % len(self._sides)
        elif command == "messages":
            app.push_screen(DiaryPage(game))
        elif command == "quit":
            app.exit()
        elif command == "confirm" and game.outcome:
            app.show_title()
        elif command == "confirm" and (not self._sides or self._take_picked_side()):
            app.show_career(game, has_read=True)

    def _take_picked_side(self) -> bool:
        return self.picked is not None and _take_action(self, self._game, self._sides[self.picked].text)


class DiaryPage(ScrollPage):
    def __init__(self, game: CareerGame) -> None:
        super().__init__("Diary", "messages", from_the_end=True)
        self._game = game

    def rows(self, width: int) -> Block:
        life = self._game.career.life
        programs = ", ".join(map(words.program_text, life.programs))
        lines = [*map(words.past_text, life.past), programs, *words.lasting(life)]
        summary = indented(row for line in lines for row in wrapped(line, width - 4, "accent"))
        return [*panes.news_rows(self._game.history, width - 2), (), *summary]
