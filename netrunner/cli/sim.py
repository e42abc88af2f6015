import json
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import TypeVar

import click

from netrunner.cli.options import UnusableError, json_option, run_options
from netrunner.protocol.actions import MAX_TEXT

T = TypeVar("T")

BOT_NAMES = ("random", "novice", "expert")
"""Spelt out, so that `--help` need not load the game."""


def _seed_range(_context: click.Context, _option: click.Parameter, text: str) -> range:
    match = re.fullmatch(r"\s*([0-9]+)\s*(?:-\s*([0-9]+)\s*)?", text)
    if match is None:
        raise click.BadParameter("give two whole numbers, like 1-200.")
    first, last = match[1], match[2] or match[1]
    if max(len(first), len(last)) > MAX_TEXT:
        raise click.BadParameter(f"a seed has at most {MAX_TEXT:,} characters.")
    if int(first) > int(last):
        raise click.BadParameter(f"put the smaller number first: {last}-{first}.")
    return range(int(first), int(last) + 1)


@click.command()
@click.option("--bot", required=True, type=click.Choice(BOT_NAMES, case_sensitive=False), help="Who plays.")
@click.option("--seeds", required=True, callback=_seed_range, metavar="A-B", help="The seeds from A to B.")
@run_options
@click.option("--jobs", type=click.IntRange(min=1), metavar="N", help="The most processes. [default: one a core]")
@click.option("--save", type=click.Path(path_type=Path), metavar="DIR", help="Keep each run there, as SEED.jsonl.")
@json_option
def sim(
    bot: str,
    seeds: range,
    tier: int,
    kit: str,
    job: str | None,
    dice: str,
    jobs: int | None,
    save: Path | None,
    as_json: bool,
) -> None:
    """Have a bot play many seeds."""
    from netrunner.host import SaveError
    from netrunner.play import RunOptions
    from netrunner.reports import sim as report

    trial = report.Trial(bot, RunOptions("", tier, kit, dice, job), save)
    try:
        trial.check_folder(seeds)
        with closing(report.over_seeds(trial.summary, seeds, jobs)) as results:
            runs = list(_with_progress(results, bot, seeds.stop - seeds.start))
    except SaveError as error:
        raise UnusableError(str(error)) from None
    click.echo(json.dumps(report.as_data(runs)) if as_json else "\n".join(report.as_text(trial, runs)))


def _with_progress(results: Iterable[T], label: str, total: int) -> Iterator[T]:
    if not sys.stderr.isatty():
        yield from results
        return
    from rich.console import Console
    from rich.progress import track

    # No refreshing thread, since the workers are forked once the bar is up.
    console = Console(stderr=True)
    yield from track(results, label, min(total, sys.maxsize), auto_refresh=False, console=console, transient=True)
