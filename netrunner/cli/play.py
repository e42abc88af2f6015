"""The commands that start or resume a game."""

import json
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
from netrunner.cli.output import echo
from netrunner.content.toml_schema import unknown
from netrunner.netgen.options import RunOptions, fresh_seed
from netrunner.protocol.actions import as_name
from netrunner.session import saves
from netrunner.session.career_game import CareerGame
from netrunner.session.game import Game
from netrunner.session.practice import drills
from netrunner.session.practice.endless import endless
from netrunner.session.replay import Replay
from netrunner.ui.plain.practice import drills_data, drills_lines, show_solution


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


@click.command()
@click.argument("name", required=False)
@click.option("--list", "listing", is_flag=True, help="List the lessons and drills, with your medals.")
@click.option("--solution", is_flag=True, help="Watch the drill's solution instead of playing it.")
@seed_option
@save_option
@front_end_options
def practice(
    name: str | None, listing: bool, solution: bool, seed: str | None, save: Path | None, plain: bool, as_json: bool
) -> None:
    has_screen = wants_screen(plain, as_json)
    if name is None and (solution or save or seed is not None):
        raise click.UsageError("Name a drill. `netrunner practice --list` has them all.")
    if listing and name is not None:
        raise click.UsageError("Choose one of --list and a drill's name.")
    if solution and save:
        raise click.UsageError("A solution is not saved. Leave out --save.")
    options = None if name is None else _drill_options(name, seed)
    if options is None and has_screen and not listing:
        on_screen(lambda app: app.show_practice())
    elif options is None:
        echo(json.dumps(drills_data()) if as_json else "\n".join(drills_lines()))
    elif not solution:
        play_game(lambda: Game.start(options, save), plain, as_json)
    elif has_screen:
        on_screen(lambda app: app.show_solution(options))
    else:
        show_solution(options, as_json=as_json)


def _drill_options(typed: str, seed: str | None) -> RunOptions:
    name = drills.names()[0] if as_name(typed) == "tutorial" else as_name(typed)
    known, sort = (drills.names(), "drill") if seed is None else (drills.syllabus().patterns, "pattern")
    if name not in known:
        raise click.BadParameter(str(unknown("", name, sort, known)), param_hint="NAME")
    return drills.options_for(name) if seed is None else endless(name, seed)
