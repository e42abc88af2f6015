from pathlib import Path

import click

from netrunner.cli.options import UnusableError, file_argument, front_end_options
from netrunner.cli.replay import look_at


@click.command()
@file_argument(required=False)
@front_end_options
def watch(file: Path | None, plain: bool, as_json: bool) -> None:
    """Follow a run that another terminal is playing: the one in FILE, or the latest."""
    from netrunner.session.saves import latest_save

    path = file or latest_save()
    if path is None:
        raise UnusableError("There is no unfinished run to watch. Start one in another terminal.")
    look_at(path, plain, as_json, is_live=True, moves_on=file is None)
