"""The commands for races and records."""

import json
from datetime import datetime
from pathlib import Path
from typing import Any

import click
from attrs import asdict

from netrunner.cli.front_ends import on_screen, play_game, wants_screen
from netrunner.cli.options import (
    FILE,
    asked_for,
    choice_option,
    chosen_options,
    front_end_options,
    run_options,
    save_option,
    seed_option,
)
from netrunner.cli.output import echo, progress_bar, warn
from netrunner.session import hall_of_fame, indexing
from netrunner.session.racing import catalogue, medals, races
from netrunner.session.racing.codes import Code, CodeError
from netrunner.session.racing.pacing import MOST_NAME
from netrunner.ui.plain import racing


@click.command()
@click.argument("code", nargs=-1)
@click.option("--list", "listing", is_flag=True, help="List the named challenges.")
@click.option("--new", is_flag=True, help="Print a code for the options below, and do not play.")
@click.option("--author", is_flag=True, help="Race the author's ghost. It takes a gold medal on the code.")
@choice_option("--format", ["sprint", "gauntlet"], "One net, or three.")
@seed_option
@run_options
@save_option
@front_end_options
def challenge(
    code: tuple[str, ...],
    listing: bool,
    new: bool,
    author: bool,
    save: Path | None,
    plain: bool,
    as_json: bool,
    **given: Any,
) -> None:
    has_screen, asked = wants_screen(plain, as_json), [name.removesuffix("s") for name in asked_for(given)]
    if bool(code) + listing + new > 1:
        raise click.UsageError("Choose one of a code, --list and --new.")
    if asked and not new:
        raise click.UsageError(f"A code fixes its options, so --{asked[0]} goes only with --new.")
    if "scenario" in asked:
        raise click.UsageError("A scenario has no code. Send a recording of it, for `netrunner race`.")
    if "mod" in asked:
        raise click.UsageError("A code holds no --mod. Try the mod with `netrunner play`.")
    if (save or author) and not code:
        raise click.UsageError(f"--{'save' if save else 'author'} goes with a code to race.")
    if new:
        _print_code(Code.of(chosen_options(given)), as_json=as_json)
    elif author:
        _race_the_author(code_for(code), save, plain, as_json)
    elif code:
        options = code_for(code).options
        play_game(lambda: races.start(options, save), plain, as_json)
    elif has_screen and not listing:
        on_screen(lambda app: app.show_challenges())
    else:
        echo(json.dumps(racing.catalogue_data()) if as_json else "\n".join(racing.catalogue_lines()))


@click.command()
@click.option("--date", type=click.DateTime(["%Y-%m-%d"]), metavar="YYYY-MM-DD", help="Today in UTC by default.")
@click.option("--code", "only_code", is_flag=True, help="Print its code, and do not play.")
@save_option
@front_end_options
def daily(date: datetime | None, only_code: bool, save: Path | None, plain: bool, as_json: bool) -> None:
    day = date.date() if date else None
    if only_code and save:
        raise click.UsageError("--code plays nothing. Leave out --save.")
    if only_code:
        _print_code(catalogue.daily(day or catalogue.now().date()), as_json=as_json)
    else:
        play_game(lambda: races.start_daily(day, save), plain, as_json)


@click.command()
@click.argument("file", type=FILE)
@save_option
@front_end_options
def race(file: Path, save: Path | None, plain: bool, as_json: bool) -> None:
    play_game(lambda: races.against(file, file.stem, save), plain, as_json)


@click.command()
@click.argument("code", nargs=-1)
@click.option("--add", type=FILE, metavar="FILE", help="Verify a friend's run, and keep it.")
@click.option("--name", help="The friend's name in the table. The file's name by default.")
@click.option("--rebuild", is_flag=True, help="Read every recording again.")
@front_end_options
def records(
    code: tuple[str, ...], add: Path | None, name: str | None, rebuild: bool, plain: bool, as_json: bool
) -> None:
    if name is not None and add is None:
        raise click.UsageError("--name goes with --add.")
    picked = code_for(code).text if code else None
    if wants_screen(plain, as_json) and not (add or rebuild):
        on_screen(lambda app: app.show_records(picked))
        return
    added = _add_friend(add, name) if add else None
    with progress_bar("Reading") as on_progress:
        results, skipped = indexing.all_results(afresh=rebuild, on_progress=on_progress)
    for problem in skipped:
        warn(f"Skipped: {problem}")
    picked = picked or added
    if as_json:
        echo(json.dumps(racing.records_data(results, picked) | {"careers": list(map(asdict, hall_of_fame.careers()))}))
        return
    echo("\n".join(racing.records_lines(results, picked)))
    if not picked and (careers := hall_of_fame.lines()):
        echo("\n".join(["", "Hall of fame", *careers]))


def _race_the_author(code: Code, save: Path | None, plain: bool, as_json: bool) -> None:
    best = races.standing(code).best()
    route = medals.awaited_route(code) if best else None
    if not (best and route and medals.unlocks_the_author(medals.times_of(route), best.ranked_ms)):
        raise click.UsageError("Win gold on this code first. `netrunner route` shows the author's line at any time.")
    play_game(lambda: races.against_the_author(code, route, save), plain, as_json)


def _add_friend(file: Path, name: str | None) -> str | None:
    """Returns the code of the run."""
    if name is not None and not (0 < len(name.strip()) <= MOST_NAME and name.isprintable()):
        raise click.BadParameter(f"give 1 to {MOST_NAME} printable characters.", param_hint="--name")
    try:
        return indexing.add_friend(file, name).code
    except indexing.UnrankedError as error:
        raise click.ClickException(f"{file} was not added: {error}.") from None


def code_for(words: tuple[str, ...]) -> Code:
    """Spaces may have split a code into several arguments."""
    try:
        return catalogue.code_for(" ".join(words))
    except CodeError as error:
        raise click.BadParameter(str(error), param_hint="CODE") from None


def _print_code(code: Code, *, as_json: bool) -> None:
    echo(json.dumps({"code": code.text}) if as_json else code.text)
