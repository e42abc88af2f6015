"""The command for the tutorial and the drills."""

import json
from pathlib import Path

import click

from netrunner.cli.front_ends import on_screen, play_game, wants_screen
from netrunner.cli.options import front_end_options, save_option, seed_option
from netrunner.cli.output import echo
from netrunner.content.toml_schema import unknown
from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import as_name
from netrunner.session.game import Game
from netrunner.session.practice import drills
from netrunner.session.practice.endless import endless
from netrunner.ui.plain.practice import drills_data, drills_lines, show_solution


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
