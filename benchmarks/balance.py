"""Win rates by bot and tier, as Markdown tables. See `python benchmarks/balance.py --help`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from statistics import median

import click

from netrunner import content
from netrunner.bots import BOTS
from netrunner.dice import MODELS
from netrunner.play import RunOptions
from netrunner.reports.sim import Summary, Trial, over_seeds, summarise

HEADINGS = ("Bot", "Tier", "Won", "Decisions", "Clock", "Clean", "Located", "Alarm", "Loot", "Losses")


def play(trial: Trial, seed: int) -> tuple[Summary, set[str]]:
    """A run, and the kinds of event that the bot was told of."""
    played = trial.play(seed)
    return summarise(str(seed), played), {event.kind for event in played.events}


def describe(runs: Sequence[tuple[Summary, set[str]]]) -> list[str]:
    """All but the first and last columns are of wins alone."""
    wins = [run for run, _ in runs if run.result == "won"]
    losses = Counter(run.result for run, _ in runs if run.result != "won")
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
    lost = ", ".join(f"{count} {result}" for result, count in losses.most_common())
    return [f"{len(wins) / len(runs):.1%}", *of_wins, lost or "–"]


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


@click.command(context_settings={"show_default": True})
@click.option("--bot", "bots", multiple=True, type=click.Choice(list(BOTS)), default=list(BOTS))
@click.option("--tier", "tiers", multiple=True, type=click.Choice(list(content.tiers())), default=list(content.tiers()))
@click.option("--kit", type=click.Choice(list(content.kits())), default="ghost")
@click.option("--dice", type=click.Choice(list(MODELS)), default="3d6")
@click.option("--first", default=1001, help="The first seed. The bots were tuned on 1 to 200.")
@click.option("--count", type=click.IntRange(min=1), default=200, help="Seeds a tier.")
def main(bots: Sequence[str], tiers: Sequence[int], kit: str, dice: str, first: int, count: int) -> None:
    expert_wins = {}
    print_headings(HEADINGS)
    for bot in bots:
        for tier in tiers:
            trial = Trial(bot, RunOptions("", tier, kit, dice))
            runs = list(over_seeds(partial(play, trial), range(first, first + count)))
            print_row([bot, tier, *describe(runs)])
            if bot == "expert":
                expert_wins[tier] = [run for run, _ in runs if run.result == "won"]
    if expert_wins:
        print_launches(expert_wins)


if __name__ == "__main__":
    main()
