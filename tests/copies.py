"""A copy of the game, to change and run."""

import shutil
from pathlib import Path

ROOT = Path(__file__).parents[1]


def copy_of_the_game(folder):
    """`python -m netrunner` takes it when run from that folder."""
    for part in ("netrunner", "assets"):
        shutil.copytree(ROOT / part, folder / part)
    return folder
