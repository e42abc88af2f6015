"""Win rates by bot and tier, and by job and dice, as Markdown tables. `--help` lists the options."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import product
from statistics import median

import click

from netrunner import content
from netrunner.bots import BOTS
from netrunner.dice import MODELS
from netrunner.play import RunOptions
from netrunner.reports.pool import over_items
from netrunner.reports.sim import Summary, Trial, summarise

HEADINGS = ("Bot", "Tier", "Won", "Decisions", "Clock", "Clean", "Located", "Alarm", "Loot", "Losses")
TABLES = ("tiers", "jobs")
JOB_TIER = 3


def play(trial: Trial, seed: int) -> tuple[Summary, set[str]]:
    """A run, and the kinds of event that the bot was told of."""
    played = trial.play(seed)
    return summarise(str(seed), played), {event.kind for event in played.events}


def describe(runs: Sequence[tuple[Summary, set[str]]]) -> list[str]:
    """All but the first and last columns are of wins alone."""
    wins = [run for run, _ in runs if run.result == "won"]
    of_wins = ["–"] * 6
    if wins:
        flags = [
            (run.clean, run.located, "alarm" in kinds, "looted" in kinds) for run, kinds in runs if run.result == "won"
        ]
        counts = [sum(column) for column in zip(*flags, strict=True)]
        of_wins = [
            f"{median(run.decisions for run in wins):.0f}",
            f"{median(run.clock_ms for run in wins) / 1000:.0f} s",
            *(f"{count / len(wins):.0%}" for count in counts),
        ]
    return [f"{len(wins) / len(runs):.1%}", *of_wins, losses(run for run, _ in runs)]


def losses(runs: Iterable[Summary]) -> str:
    results = Counter(run.result for run in runs if run.result != "won")
    return ", ".join(f"{count} {result}" for result, count in results.most_common()) or "–"


def print_row(cells: Iterable[object]) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_headings(headings: Sequence[str]) -> None:
    print_row(headings)
    print("|" + "---|" * len(headings))


def print_launches(wins_by_tier: dict[int, list[Summary]]) -> None:
    totals = {tier: sum((Counter(run.launches) for run in wins), Counter()) for tier, wins in wins_by_tier.items()}
    print(
        "\nThe expert's wins that ran each program (and its share of their launches). A dash: not yet at that tier.\n"
    )
    print_headings(["Program", *(f"Tier {tier}" for tier in totals)])
    for name, program in sorted(content.programs().items(), key=lambda row: (row[1].tier, row[1].label)):
        if program.side == "decker":
            cells = [
                f"{sum(name in run.launches for run in wins)} ({totals[tier][name] / max(1, totals[tier].total()):.0%})"
                if tier >= program.tier
                else "–"
                for tier, wins in wins_by_tier.items()
            ]
            print_row([program.label, *cells])


def print_tiers(bots: Sequence[str], tiers: Sequence[int], kit: str, dice: str, seeds: range) -> None:
    """With the jobs that the seeds roll."""
    expert_wins = {}
    print_headings(HEADINGS)
    for bot, tier in product(bots, tiers):
        runs = list(over_items(partial(play, Trial(bot, RunOptions("", tier, kit, dice))), seeds))
        print_row([bot, tier, *describe(runs)])
        if bot == "expert":
            expert_wins[tier] = [run for run, _ in runs if run.result == "won"]
    if expert_wins:
        print_launches(expert_wins)


def print_jobs(kit: str, seeds: range) -> None:
    print(f"\nThe expert's wins at tier {JOB_TIER}, of {len(seeds)} seeds a cell.\n")
    print_headings(["Job", *MODELS, "Losses"])
    for job, row in content.jobs().items():
        trials = (Trial("expert", RunOptions("", JOB_TIER, kit, dice, job)) for dice in MODELS)
        cells = [list(over_items(trial.summary, seeds)) for trial in trials]
        wins = (sum(run.result == "won" for run in runs) for runs in cells)
        print_row([row.label, *wins, losses(run for runs in cells for run in runs)])


@click.command(context_settings={"show_default": True})
@click.option("--table", "tables", multiple=True, type=click.Choice(TABLES), default=TABLES)
@click.option("--bot", "bots", multiple=True, type=click.Choice(list(BOTS)), default=list(BOTS))
@click.option("--tier", "tiers", multiple=True, type=click.Choice(list(content.tiers())), default=list(content.tiers()))
@click.option("--kit", type=click.Choice(list(content.kits())), default="ghost")
@click.option("--dice", type=click.Choice(list(MODELS)), default="3d6")
@click.option("--first", default=1001, help="The first seed. The bots were tuned on seeds below 1001.")
@click.option("--count", type=click.IntRange(min=1), default=200, help="Seeds a tier.")
@click.option("--cell", type=click.IntRange(min=1), default=100, help="Seeds for each job and dice.")
def main(
    tables: Sequence[str],
    bots: Sequence[str],
    tiers: Sequence[int],
    kit: str,
    dice: str,
    first: int,
    count: int,
    cell: int,
) -> None:
    """--bot, --tier and --dice apply to the table of tiers alone."""
    if "tiers" in tables:
        print_tiers(bots, tiers, kit, dice, range(first, first + count))
    if "jobs" in tables:
        print_jobs(kit, range(first, first + cell))


if __name__ == "__main__":
    main()
