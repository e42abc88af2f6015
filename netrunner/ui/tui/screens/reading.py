"""Pages that are only read and scrolled: the messages, opponents' stories and a career's diary."""

from collections.abc import Callable, Iterable, Sequence

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from netrunner.protocol.opponents import Story
from netrunner.session.career_game import CareerGame
from netrunner.text import career as words
from netrunner.text import opponents
from netrunner.text.narration import NarratedEvent
from netrunner.text.words import clock
from netrunner.ui.tui.bindings import LEFT_RIGHT, UP_DOWN, Offer
from netrunner.ui.tui.panes import career as panes
from netrunner.ui.tui.panes.news import told_rows
from netrunner.ui.tui.rows import Block, Span, indented, width_of, wrapped
from netrunner.ui.tui.screens.page import Page
from netrunner.ui.tui.styling import content_of
from netrunner.ui.tui.widgets.overlays import SMALLEST

_WIDEST, _EDGES = 112, 4
"""Of the panel. Its edges are the border, the scrollbar and a gap before that."""
_STAMP = 9


class ReadingPage(Page):
    kind = "reading"
    DEFAULT_CSS = f"""
    ReadingPage {{
        align: center middle;
        VerticalScroll {{ max-width: {_WIDEST}; max-height: 48; }}
        Static {{ text-wrap: nowrap; }}
    }}
    """

    def __init__(self, heading: str, opener: str, rows: Callable[[int], Block], *, from_the_end: bool = False) -> None:
        """`opener` is the command that opened the page, and closes it too. `rows` is given the width."""
        super().__init__()
        self._opener, self._rows, self._from_the_end = opener, rows, from_the_end
        self._text = Static()
        self._panel = VerticalScroll(self._text, classes="panel")
        self._panel.border_title = Content(heading.upper())

    def body(self) -> ComposeResult:
        yield self._panel

    def restyle(self) -> None:
        width = max(SMALLEST[0], min(_WIDEST, self.app.size.width))
        self._text.update(content_of(*self._rows(width - _EDGES)))
        if self._from_the_end:
            self._from_the_end = False
            self._panel.scroll_end(animate=False)

    def footer_keys(self) -> Iterable[Offer]:
        return [(UP_DOWN, "scroll"), (LEFT_RIGHT, "page"), ("confirm", "back")]

    def offers(self, command: str) -> bool:
        return command not in ("messages", "stories")

    def press(self, command: str) -> None:
        if command in ("left", "right"):
            (self._panel.scroll_page_up if command == "left" else self._panel.scroll_page_down)()
        else:
            super().press("cancel" if command in ("confirm", self._opener) else command)


class MessagesPage(ReadingPage):
    is_in_the_net = True

    def __init__(self, history: Sequence[NarratedEvent]) -> None:
        def rows(width: int) -> Block:
            return [row for told in history for row in told_rows(told, width)]

        super().__init__("Messages", "messages", rows, from_the_end=True)


class StoriesPage(ReadingPage):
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


class DiaryPage(ReadingPage):
    def __init__(self, game: CareerGame) -> None:
        def rows(width: int) -> Block:
            life = game.career.life
            programs = ", ".join(map(words.program_text, life.programs))
            lines = [*map(words.past_text, life.past), programs, *words.lasting(life)]
            summary = indented(row for line in lines for row in wrapped(line, width - 4, "accent"))
            return [*panes.news_rows(game.history, width - 2), (), *summary]

        super().__init__("Diary", "messages", rows, from_the_end=True)
