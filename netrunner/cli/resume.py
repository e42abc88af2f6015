from pathlib import Path

import click

from netrunner.cli.options import UnusableError, front_end_options


@click.command()
@click.argument("file", required=False, type=click.Path(path_type=Path, readable=False))
@front_end_options
def resume(file: Path | None, plain: bool, as_json: bool) -> None:
    """Go on with a run: the one in FILE, or the latest."""
    from netrunner.cli.playing import play_game
    from netrunner.host import Game, latest_save

    save = file or latest_save()
    if save is None:
        raise UnusableError("There is no unfinished run to resume. Start one with `netrunner play`.")
    play_game(lambda: Game.resume(save), plain, as_json)
