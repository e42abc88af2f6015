"""`netrunner sim`."""

import json
import re
from contextlib import closing
from pathlib import Path
from typing import Any

import click
from attrs import evolve

from netrunner.ai.bots import KITS
from netrunner.ai.coach.master import ALL_BOTS
from netrunner.cli.options import UnusableError, asked_for, chosen_options, json_option, run_options
from netrunner.cli.output import echo, progress_bar
from netrunner.protocol.actions import MAX_TEXT
from netrunner.session import simulation as report
from netrunner.session.loading import SaveError
from netrunner.session.pool import over_items
from netrunner.session.racing import seen_nets
from netrunner.session.simulation import BotError, factory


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


def _bot_name(_context: click.Context, _option: click.Parameter, name: str) -> str:
    if ":" not in name and name.lower() not in ALL_BOTS:
        raise click.BadParameter(f"give one of {', '.join(ALL_BOTS)}, or your own as module:callable.")
    return name if ":" in name else name.lower()


@click.command()
@click.option("--bot", required=True, callback=_bot_name, help=f"{', '.join(ALL_BOTS)}, or module:callable.")
@click.option("--seeds", required=True, callback=_seed_range, metavar="A-B", help="The seeds from A to B.")
@run_options
@click.option("--career", is_flag=True, help="Whole careers. Of the run options, only --dice goes with it.")
@click.option("--jobs", type=click.IntRange(min=1), metavar="N", help="The most processes. [default: one a core]")
@click.option("--save", type=click.Path(path_type=Path), metavar="DIR", help="Keep each run there, as SEED.jsonl.")
@json_option
def sim(bot: str, seeds: range, career: bool, jobs: int | None, save: Path | None, as_json: bool, **given: Any) -> None:
    if career and (extra := [name for name in asked_for(given) if name != "dice"]):
        raise click.UsageError(f"--career picks its own jobs, so it cannot go with --{extra[0].removesuffix('s')}.")
    if career and bot in KITS:
        raise click.UsageError(f"{bot} plays single runs, so it cannot go with --career.")
    if bot in KITS and not asked_for(given).keys() & {"kit", "scenario"}:
        given["kit"] = KITS[bot]
    options = evolve(chosen_options(given), career=career)
    trial, runs = report.Trial(bot, evolve(options, reseeded=options.scenario is not None), save), []
    try:
        trial.check_folder(seeds)
        if bot not in ALL_BOTS:
            factory(bot)
        with closing(over_items(trial.summary, seeds, jobs)) as results, progress_bar(bot) as on_progress:
            for run in results:
                runs.append(run)
                on_progress(len(runs) / (seeds.stop - seeds.start))
    except (SaveError, BotError) as error:
        raise UnusableError(str(error)) from None
    finally:
        if bot not in ALL_BOTS:
            # The player's own program has been shown these nets.
            seen_nets.note(*(evolve(options, seed=run.seed) for run in runs))
    echo(json.dumps(report.as_data(runs)) if as_json else "\n".join(report.as_text(trial, runs)))
