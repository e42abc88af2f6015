"""The commands that start or resume a game."""

from pathlib import Path
from typing import Any

import click

from netrunner.cli.front_ends import on_screen, play_game, wants_screen
from netrunner.cli.options import (
    FILE,
    UnusableError,
    chosen_options,
    dice_option,
    front_end_options,
    run_options,
    save_option,
    seed_option,
)
from netrunner.netgen.options import RunOptions, fresh_seed
from netrunner.session import saves
from netrunner.session.career_game import CareerGame
from netrunner.session.game import Game
from netrunner.session.replay import Replay


def open_title(plain: bool, as_json: bool) -> None:
    if wants_screen(plain, as_json):
        on_screen(lambda app: app.show_title())
    else:
        play_game(lambda: Game.start(RunOptions(fresh_seed())), plain, as_json)


@click.command()
@seed_option
@run_options
@save_option
@front_end_options
def play(save: Path | None, plain: bool, as_json: bool, **given: Any) -> None:
    options = chosen_options(given)
    play_game(lambda: Game.start(options, save), plain, as_json)


@click.command()
@seed_option
@dice_option
@save_option
@front_end_options
def career(seed: str | None, dice: str, save: Path | None, plain: bool, as_json: bool) -> None:
    play_game(lambda: CareerGame.start(fresh_seed() if seed is None else seed, dice, save), plain, as_json)


@click.command()
@click.argument("file", required=False, type=FILE)
@click.option(
    "--from", "decision", type=click.IntRange(min=1), metavar="N", help="Practise on a copy, from decision N."
)
@save_option
@front_end_options
def resume(file: Path | None, decision: int | None, save: Path | None, plain: bool, as_json: bool) -> None:
    if save and decision is None:
        raise click.UsageError("--save goes with --from. A run that is resumed stays in its own file.")
    path = file or saves.latest_save()
    if path is None:
        raise UnusableError("There is no unfinished run to resume. Start one with `netrunner play`.")
    play_game(lambda: saves.resume(path) if decision is None else _copy(path, decision, save), plain, as_json)


def _copy(path: Path, decision: int, save: Path | None) -> Game:
    replay = Replay.open_run(path)
    if decision > len(replay.decisions):
        raise UnusableError(f"{path} has only {len(replay.decisions)} decisions.")
    return Game.branch(replay, replay.decisions[decision - 1][0] - 1, save)
