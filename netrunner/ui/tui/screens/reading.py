"""Pages that are only read and scrolled: the messages, opponents' stories and a career's diary."""

from collections.abc import Callable, Sequence

from netrunner.protocol.opponents import Story
from netrunner.session.career_game import CareerGame
from netrunner.text import career as words
from netrunner.text import opponents
from netrunner.text.narration import NarratedEvent
from netrunner.text.words import clock
from netrunner.ui.tui.boxes import LEAVING, boxed, indented, more_marks
from netrunner.ui.tui.panes import career as panes
from netrunner.ui.tui.panes.footer import LEFT_RIGHT, UP_DOWN, footer
from netrunner.ui.tui.panes.news import told_rows
from netrunner.ui.tui.rows import Block, Span, width_of, wrapped
from netrunner.ui.tui.screens.canvas_page import CanvasPage

_SCROLL = {"up": -1, "down": 1, "page-up": -15, "page-down": 15, "left": -15, "right": 15}
_STAMP = 9


class ScrollPage(CanvasPage):
    kind = "reading"
    largest = (112, 48)

    def __init__(self, heading: str, opener: str, rows: Callable[[int], Block], *, from_the_end: bool = False) -> None:
        """`opener` is the command that opened the page, and closes it too. `rows` is given the width."""
        super().__init__()
        self._heading, self._opener, self.rows = heading, opener, rows
        self._start = None if from_the_end else 0

    def draw(self, width: int, height: int) -> Block:
        rows = self.rows(width - 3)
        height = min(height, len(rows) + 3)
        last = max(0, len(rows) - (height - 3))
        self._start = last if self._start is None else max(0, min(self._start, last))
        corner = more_marks(range(self._start, self._start + height - 3), len(rows))
        box = boxed(rows[self._start :], width, height - 1, self._heading, corner=corner)
        return [*box, footer([(UP_DOWN, "scroll"), (LEFT_RIGHT, "page"), ("confirm", "back")], width)]

    def offers(self, command: str) -> bool:
        return command not in ("messages", "stories")

    def press(self, command: str) -> None:
        if command in _SCROLL and self._start is not None:
            self._start += _SCROLL[command]
        elif command in ("confirm", *LEAVING, self._opener):
            self.app.pop_screen()


class MessagesPage(ScrollPage):
    is_in_the_net = True

    def __init__(self, history: Sequence[NarratedEvent]) -> None:
        def rows(width: int) -> Block:
            return [row for told in history for row in told_rows(told, width)]

        super().__init__("Messages", "messages", rows, from_the_end=True)


class StoriesPage(ScrollPage):
    is_in_the_net = True

    def __init__(self, stories: Sequence[Story]) -> None:
        def rows(width: int) -> Block:
            return [row for story in stories for row in ((), *_story_rows(story, width))][1:]

        super().__init__("What they did, and what they knew", "stories", rows)


def _story_rows(story: Story, width: int) -> Block:
    temper, lines = opponents.temper_of(story), list(opponents.story_lines(story))
    rows = indented(wrapped(opponents.story_heading(story), width, "bright"))
    rows += indented(wrapped(temper[1], width, "hint")) if temper else []
    column = min(_STAMP + max(len(did) for _, did, _ in lines) + 2, width - max(len(knew) for _, _, knew in lines))
    for at_ms, did, knew in lines:
        deed = Span(f"{clock(at_ms):>{_STAMP - 1}} ", "wire"), Span(did)
        if width_of(deed) < column or not knew:
            rows.append((*deed, Span(" " * (column - width_of(deed))), Span(knew, "warn")))
        else:
            rows += [deed, (Span(" " * column), Span(knew, "warn"))]
    return rows


class DiaryPage(ScrollPage):
    def __init__(self, game: CareerGame) -> None:
        def rows(width: int) -> Block:
            life = game.career.life
            programs = ", ".join(map(words.program_text, life.programs))
            lines = [*map(words.past_text, life.past), programs, *words.lasting(life)]
            summary = indented(row for line in lines for row in wrapped(line, width - 4, "accent"))
            return [*panes.news_rows(game.history, width - 2), (), *summary]

        super().__init__("Diary", "messages", rows, from_the_end=True)
