import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from netrunner.cli.options import front_end_options, save_option, seed_option
from netrunner.cli.output import echo

if TYPE_CHECKING:
    from netrunner.netgen.options import RunOptions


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
    """Take the tutorial, or play a drill. With --seed, a pattern's drill is rolled afresh from it."""
    from netrunner.cli.playing import on_screen, play_game, wants_screen
    from netrunner.session.game import Game
    from netrunner.ui.plain import practice

    has_screen = wants_screen(plain, as_json)
    if name is None and (solution or save or seed is not None):
        raise click.UsageError("Name a drill. `netrunner practice --list` has them all.")
    if listing and name is not None:
        raise click.UsageError("Choose one of --list and a drill's name.")
    if solution and save:
        raise click.UsageError("A solution is not saved. Leave out --save.")
    if name is None and has_screen and not listing:
        on_screen(lambda app: app.show_practice())
    elif name is None:
        echo(json.dumps(practice.drills_data()) if as_json else "\n".join(practice.drills_lines()))
    elif not solution:
        options = _options(name, seed)
        play_game(lambda: Game.start(options, save), plain, as_json)
    elif has_screen:
        options = _options(name, seed)
        on_screen(lambda app: app.show_solution(options))
    else:
        practice.show_solution(_options(name, seed), as_json=as_json)


def _options(typed: str, seed: str | None) -> "RunOptions":
    from netrunner.content.toml_schema import unknown
    from netrunner.protocol.actions import as_name
    from netrunner.session.practice import drills

    name = drills.names()[0] if as_name(typed) == "tutorial" else as_name(typed)
    known, sort = (drills.names(), "drill") if seed is None else (drills.syllabus().patterns, "pattern")
    if name not in known:
        raise click.BadParameter(str(unknown("", name, sort, known)), param_hint="NAME")
    if seed is None:
        return drills.options_for(name)
    from netrunner.session.practice.endless import endless

    return endless(name, seed)
