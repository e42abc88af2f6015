"""The manual's examples, and short ways to play."""

import re
from unittest.mock import patch

from netrunner.ai.bots import BOTS
from netrunner.ai.bots.playing import play_out
from netrunner.ai.run import new_run
from netrunner.netgen.options import RunOptions
from netrunner.session.game import Game
from netrunner.session.review import analysis
from tests.copies import ROOT

DOCS = ROOT / "docs"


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
    return patch.object(analysis, "FEWEST_DECISIONS", 1)
