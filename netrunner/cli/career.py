from pathlib import Path

import click

from netrunner.cli.options import dice_option, front_end_options, save_option, seed_option


@click.command()
@seed_option
@dice_option
@save_option
@front_end_options
def career(seed: str | None, dice: str, save: Path | None, plain: bool, as_json: bool) -> None:
    """Start a career: nine jobs and a finale, with one life."""
    from netrunner.cli.playing import play_game
    from netrunner.netgen.options import fresh_seed
    from netrunner.session.career_game import CareerGame

    play_game(lambda: CareerGame.start(fresh_seed() if seed is None else seed, dice, save), plain, as_json)
