"""Handing a game to a front end."""

import os
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

import click

from netrunner.cli.options import UnusableError, preferences
from netrunner.cli.output import warn
from netrunner.session.career_game import CareerGame
from netrunner.session.game import Game
from netrunner.session.loading import SaveError
from netrunner.ui import json_lines
from netrunner.ui.plain import career, run
from netrunner.ui.plain.console import as_argument
from netrunner.ui.plain.narrator import Narrator
from netrunner.ui.web.environment import is_served

if TYPE_CHECKING:
    from netrunner.ui.tui.app import Opening


def play_game(open_game: Callable[[], Game | CareerGame], plain: bool, as_json: bool) -> None:
    has_screen = wants_screen(plain, as_json)
    with open_game() as game:
        game.remember()
        if has_screen:
            on_screen(lambda app: app.take_up(game))
        else:
            _play_in_lines(game, as_json)


def wants_screen(plain: bool, as_json: bool) -> bool:
    if plain and as_json:
        raise click.UsageError("Choose one of --plain and --json.")
    has_terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))
    return (is_served() or (has_terminal and os.environ.get("TERM") != "dumb")) and not (plain or as_json)


def on_screen(opening: "Opening") -> None:
    from netrunner.ui.tui.app import run_app

    _say_where(run_app(opening, preferences()))


def _play_in_lines(game: Game | CareerGame, as_json: bool) -> None:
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
            _say_where(game)


def _say_where(game: Game | CareerGame | None) -> None:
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
