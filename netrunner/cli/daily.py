from datetime import datetime
from pathlib import Path

import click

from netrunner.cli.options import front_end_options, save_option


@click.command()
@click.option("--date", type=click.DateTime(["%Y-%m-%d"]), metavar="YYYY-MM-DD", help="Today in UTC by default.")
@click.option("--code", "only_code", is_flag=True, help="Print its code, and do not play.")
@save_option
@front_end_options
def daily(date: datetime | None, only_code: bool, save: Path | None, plain: bool, as_json: bool) -> None:
    """Race the day's net, which is the same for everyone."""
    from netrunner.cli.challenge import print_code
    from netrunner.cli.playing import play_game
    from netrunner.session.racing import catalogue, races

    day = date.date() if date else None
    if only_code and save:
        raise click.UsageError("--code plays nothing. Leave out --save.")
    if only_code:
        print_code(catalogue.daily(day or catalogue.now().date()), as_json=as_json)
    else:
        play_game(lambda: races.start_daily(day, save), plain, as_json)
