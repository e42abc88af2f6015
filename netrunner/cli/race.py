from pathlib import Path

import click

from netrunner.cli.options import file_argument, front_end_options, save_option


@click.command()
@file_argument()
@save_option
@front_end_options
def race(file: Path, save: Path | None, plain: bool, as_json: bool) -> None:
    """Race the ghost of a recording, on its net."""
    from netrunner.cli.playing import play_game
    from netrunner.session.racing import races

    play_game(lambda: races.against(file, file.stem, save), plain, as_json)
