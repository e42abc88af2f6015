"""Nets to draw, and ways to read what was drawn."""

from functools import cache

from netrunner.ai.run import new_run
from netrunner.netgen.options import RunOptions
from netrunner.ui.tui.cursor import Cursor
from netrunner.ui.tui.rows import text_of
from netrunner.ui.tui.sight import Sight

STAGES = {"80x24": (80, 11), "120x36": (88, 17), "200x60": (159, 36)}
"""The stage's size on each screen. `test_run_page.py` holds the real screen to these."""


@cache
def whole_net(seed, tier):
    """The view of a net with everything in it known."""
    run = new_run(RunOptions(str(seed), tier))
    return run.act("jack out").run.state.hindsight()


def draw(stage, view, target, size, face=None, item=None):
    cursor = Cursor(view)
    cursor.point_at(target, face)
    return stage.draw(Sight(view, cursor, item=item), *size)


def lines(picture):
    """What is on the screen."""
    return [text_of(row) for row in picture.rows()]


def text_in(picture, rect):
    rows = range(rect.y, rect.bottom)
    return ["".join(picture.grid.letter_at(x, y) for x in range(rect.x, rect.right)) for y in rows]
