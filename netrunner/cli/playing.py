"""Handing a game to a front end."""

import os
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

import click

from netrunner.cli.options import UnusableError, preferences, usable_saves
from netrunner.cli.output import warn
from netrunner.netgen.options import RunOptions, fresh_seed
from netrunner.session.journal.store import SaveError
from netrunner.ui.plain.console import as_argument

if TYPE_CHECKING:
    from netrunner.session.career_game import CareerGame
    from netrunner.session.game import Game
    from netrunner.ui.tui.app import Opening


def open_title(plain: bool, as_json: bool) -> None:
    if wants_screen(plain, as_json):
        on_screen(lambda app: app.show_title())
    else:
        from netrunner.session.game import Game

        play_game(lambda: Game.start(RunOptions(fresh_seed())), plain, as_json)


def play_game(open_game: Callable[[], "Game | CareerGame"], plain: bool, as_json: bool) -> None:
    has_screen = wants_screen(plain, as_json)
    with usable_saves(), open_game() as game:
        game.remember()
        if has_screen:
            on_screen(lambda app: app.take_up(game))
        else:
            _in_lines(game, as_json)


def wants_screen(plain: bool, as_json: bool) -> bool:
    if plain and as_json:
        raise click.UsageError("Choose one of --plain and --json.")
    has_terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))
    return has_terminal and os.environ.get("TERM") != "dumb" and not (plain or as_json)


def on_screen(opening: "Opening") -> None:
    from netrunner.ui.tui.app import run_app

    with usable_saves():
        _say_where(run_app(opening, preferences()))


def _in_lines(game: "Game | CareerGame", as_json: bool) -> None:
    from netrunner.ui import json_lines

    if notice := game.notice:
        warn(notice)
    games = list["Game | CareerGame"]()

    def take_up(each: "Game | CareerGame") -> None:
        each.tell = warn
        games.append(each)

    take_up(game)
    try:
        if as_json:
            json_lines.play(game)
        else:
            _in_sentences(game, take_up)
    except SaveError as error:
        raise UnusableError(f"{error} That action was not taken; the run is saved up to the one before.") from None
    finally:
        games[-1].close()
        if not as_json:
            _say_where(games[-1])


def _in_sentences(game: "Game | CareerGame", on_restart: Callable[["Game"], None]) -> None:
    from netrunner.session.game import Game
    from netrunner.ui.plain import run
    from netrunner.ui.plain.narrator import Narrator

    narrator = Narrator(preferences())
    print(run.GREETING)
    if isinstance(game, Game):
        run.play(game, narrator, on_restart)
    else:
        from netrunner.ui.plain import career

        career.play(game, narrator)


def _say_where(game: "Game | CareerGame | None") -> None:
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
