"""The command for puzzles."""

import json
from difflib import get_close_matches

import click

from netrunner.cli.front_ends import on_screen, wants_screen
from netrunner.cli.options import front_end_options, preferences
from netrunner.cli.output import echo
from netrunner.core.text import printable
from netrunner.protocol.actions import MAX_TEXT, as_name
from netrunner.session.puzzles import dealing
from netrunner.session.puzzles.catalogue import Setup
from netrunner.ui.plain import puzzles
from netrunner.ui.plain.console import say
from netrunner.ui.plain.narrator import Narrator


@click.command()
@click.argument("name", required=False)
@click.option("--list", "listing", is_flag=True, help="List the puzzles, with your rating and streak.")
@front_end_options
def puzzle(name: str | None, listing: bool, plain: bool, as_json: bool) -> None:
    has_screen = wants_screen(plain, as_json)
    if listing and name is not None:
        raise click.UsageError("Choose one of --list and a puzzle's name.")
    if listing:
        echo(json.dumps(puzzles.list_data())) if as_json else say(puzzles.list_lines())
        return
    setup = dealing.deal() if name is None else _named(as_name(name[:MAX_TEXT]))
    if has_screen:
        on_screen(lambda app: app.show_puzzle(setup))
    elif as_json:
        puzzles.play_json(setup)
    else:
        puzzles.play(setup, Narrator(preferences()))


def _named(name: str) -> Setup:
    if name not in (known := dealing.names()):
        advice = next(
            (f"Did you mean `{each}`?" for each in get_close_matches(name, known, n=1)), "--list has them all."
        )
        raise click.BadParameter(f"there is no puzzle `{printable(name)}`. {advice}", param_hint="NAME")
    return dealing.setup_of(name)
