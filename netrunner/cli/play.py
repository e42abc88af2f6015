from pathlib import Path
from typing import Any

import click

from netrunner.cli.options import chosen_options, front_end_options, run_options, save_option, seed_option


@click.command()
@seed_option
@run_options
@save_option
@front_end_options
def play(seed: str | None, save: Path | None, plain: bool, as_json: bool, **given: Any) -> None:
    """Play one run."""
    from netrunner.cli.playing import play_game
    from netrunner.session.game import Game

    options = chosen_options(seed, given)
    play_game(lambda: Game.start(options, save), plain, as_json)
