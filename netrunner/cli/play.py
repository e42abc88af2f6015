from pathlib import Path

import click

from netrunner.cli.options import front_end_options, run_options, seed_option


@click.command()
@seed_option
@run_options
@click.option("--save", type=click.Path(path_type=Path), metavar="FILE", help="Where to keep the run. Must be new.")
@front_end_options
def play(
    seed: str | None, tier: int, kit: str, job: str | None, dice: str, save: Path | None, plain: bool, as_json: bool
) -> None:
    """Play one run."""
    from netrunner.cli.playing import play_game
    from netrunner.host import Game
    from netrunner.play import RunOptions, fresh_seed

    options = RunOptions(fresh_seed() if seed is None else seed, tier, kit, dice, job)
    play_game(lambda: Game.start(options, save), plain, as_json)
