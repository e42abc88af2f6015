"""The manual's examples, and short ways to play."""

import re
from pathlib import Path
from unittest.mock import patch

from netrunner.bots import BOTS, play_out
from netrunner.host import Game
from netrunner.play import RunOptions, new_run
from netrunner.reports import review

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)


DENTIST = blocks("scenarios.md", "toml")[0]


def played(options, bot="expert"):
    return play_out(new_run(options), BOTS[bot]("1"))


def game_after(options, *actions, save=None):
    game = Game.start(options, save) if save else Game.unsaved(options)
    for action in actions:
        game.act(action)
    return game


def scenario(text=DENTIST, **changes):
    return RunOptions.of_scenario(text, **changes)


def brief_reviews():
    """A review of a short run gets only its own decisions' effort, and not the seconds that any review may take."""
    return patch.object(review, "FEWEST_DECISIONS", 1)
