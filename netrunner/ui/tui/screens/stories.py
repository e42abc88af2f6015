"""After the run: what each opponent did, and what he knew when he did it."""

from collections.abc import Sequence

from netrunner.protocol.opponents import Story
from netrunner.text import opponents
from netrunner.text.words import clock
from netrunner.ui.tui.rows import Block, Span, indented, width_of, wrapped
from netrunner.ui.tui.screens.scroll import ScrollPage

_STAMP = 9


class StoriesPage(ScrollPage):
    is_in_the_net = True

    def __init__(self, stories: Sequence[Story]) -> None:
        super().__init__("What they did, and what they knew", "stories")
        self._stories = stories

    def rows(self, width: int) -> Block:
        return [row for story in self._stories for row in ((), *_story_rows(story, width))][1:]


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
