"""What is said when a game is left: where it is saved, and how to go on with it."""

from netrunner.cli.output import warn
from netrunner.session.career_game import CareerGame
from netrunner.session.game import Game
from netrunner.ui.plain.console import as_argument


def say_where(game: Game | CareerGame | None) -> None:
    if game is None or game.path is None:
        return
    file = as_argument(game.path)
    if not game.outcome:
        warn("")
        warn(f"Saved. Go on with: netrunner resume {file}")
        return
    warn(f"The recording is in {game.path}.")
    warn(f"Watch it: netrunner replay {file}")
    if not game.options.career:
        warn(f"Review it: netrunner review {file}")
        warn(f"Practise this seed: netrunner resume {file} --from 1")
