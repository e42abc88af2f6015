import json
from pathlib import Path

import click

from netrunner.cli.challenge import code_for
from netrunner.cli.options import front_end_options, usable_saves
from netrunner.cli.output import echo, warn


@click.command()
@click.argument("code", nargs=-1)
@click.option(
    "--add", type=click.Path(path_type=Path, readable=False), metavar="FILE", help="Verify a friend's run, and keep it."
)
@click.option("--name", help="The friend's name in the table. The file's name by default.")
@click.option("--rebuild", is_flag=True, help="Read every recording again.")
@front_end_options
def records(
    code: tuple[str, ...], add: Path | None, name: str | None, rebuild: bool, plain: bool, as_json: bool
) -> None:
    """Show your bests, the daily's streak and the hall of fame; or the table and history of one CODE."""
    from netrunner.cli.playing import on_screen, wants_screen
    from netrunner.cli.progress import progress_bar
    from netrunner.session import hall_of_fame, indexing
    from netrunner.ui.plain import racing

    if name is not None and add is None:
        raise click.UsageError("--name goes with --add.")
    picked = code_for(code).text if code else None
    if wants_screen(plain, as_json) and not (add or rebuild):
        on_screen(lambda app: app.show_records(picked))
        return
    added = _add(add, name) if add else None
    with progress_bar("Reading") as tell:
        results, skipped = indexing.all_results(afresh=rebuild, tell=tell)
    for problem in skipped:
        warn(f"Skipped: {problem}")
    picked = picked or added
    if as_json:
        echo(json.dumps(racing.records_data(results, picked) | {"careers": hall_of_fame.careers()}))
    else:
        careers = [] if picked else hall_of_fame.lines()
        echo("\n".join([*racing.records_lines(results, picked), *["", "Hall of fame"] * bool(careers), *careers]))


def _add(file: Path, name: str | None) -> str | None:
    from netrunner.session import indexing
    from netrunner.session.racing.tapes import MOST_NAME

    if name is not None and not (0 < len(name.strip()) <= MOST_NAME and name.isprintable()):
        raise click.BadParameter(f"give 1 to {MOST_NAME} printable characters.", param_hint="--name")
    try:
        with usable_saves():
            return indexing.add_friend(file, name).code
    except indexing.UnrankedError as error:
        raise click.ClickException(f"{file} was not added: {error}.") from None
