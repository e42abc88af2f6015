"""Nets to draw, and ways to read what was drawn."""

from functools import cache
from pathlib import Path

from attrs import evolve

from netrunner.ai.run import new_run
from netrunner.netgen.options import RunOptions
from netrunner.ui.tui.cursor import Cursor
from netrunner.ui.tui.rows import text_of
from netrunner.ui.tui.sight import Sight

STAGES = {"80x24": (80, 11), "120x36": (88, 17), "200x60": (159, 36)}
"""The stage's size on each screen. `test_run_page.py` holds the real screen to these."""
FORKS = Path(__file__).with_name("forks.toml")
"""A net in bands with every kind of draw, a threat, a schedule, and a shortcut on each edge."""


def forks_run(**options):
    return new_run(evolve(RunOptions.of_scenario(FORKS.read_text(encoding="utf-8")), **options))


def without_lanes(view):
    """The same net as a scenario with no lanes would show it."""
    return evolve(view, systems=tuple(evolve(each, lane=None) for each in view.systems))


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
