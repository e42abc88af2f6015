"""Handing a game to a front end, which is imported only once it has been chosen."""

import os
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

import click

from netrunner.cli import collector
from netrunner.cli.farewell import say_where
from netrunner.cli.options import preferences
from netrunner.session.career_game import CareerGame
from netrunner.session.game import Game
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
            with collector.importing():
                from netrunner.cli.lines import play_in_lines

            play_in_lines(game, as_json)


def wants_screen(plain: bool, as_json: bool) -> bool:
    if plain and as_json:
        raise click.UsageError("Choose one of --plain and --json.")
    has_terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))
    return (is_served() or (has_terminal and os.environ.get("TERM") != "dumb")) and not (plain or as_json)


def on_screen(opening: "Opening") -> None:
    with collector.importing():
        from netrunner.ui.tui.app import run_app

    say_where(run_app(opening, preferences()))
