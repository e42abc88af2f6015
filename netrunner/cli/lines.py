"""Playing a game in lines of text or of JSON."""

from netrunner.cli.farewell import say_where
from netrunner.cli.options import UnusableError, preferences
from netrunner.cli.output import warn
from netrunner.session.career_game import CareerGame
from netrunner.session.game import Game
from netrunner.session.loading import SaveError
from netrunner.ui import json_lines
from netrunner.ui.plain import career, run
from netrunner.ui.plain.narrator import Narrator


def play_in_lines(game: Game | CareerGame, as_json: bool) -> None:
    def take_up(restarted: Game) -> None:
        nonlocal game
        game, restarted.warn = restarted, warn

    game.warn = warn
    if game.notice:
        warn(game.notice)
    try:
        if as_json:
            json_lines.play(game)
            return
        narrator = Narrator(preferences())
        print(run.GREETING)
        if isinstance(game, Game):
            run.play(game, narrator, take_up)
        else:
            career.play(game, narrator)
    except SaveError as error:
        raise UnusableError(f"{error} That action was not taken; the run is saved up to the one before.") from None
    finally:
        game.close()
        if not as_json:
            say_where(game)
