"""Do rolls succeed as often as their shown odds say? Exits with 1 if any tenth is over three standard errors out."""

import sys
from collections.abc import Sequence
from functools import partial
from math import sqrt

import click

from benchmarks.markdown import print_headings, print_row
from netrunner import content
from netrunner.ai.bots import BOTS
from netrunner.netgen.options import RunOptions
from netrunner.session.pool import over_items
from netrunner.session.simulation import Trial

MOST_ERRORS = 3
DICE = ("3d6", "d10")


def shown_rolls(dice: str, seed: int) -> list[tuple[float, bool]]:
    """Luck is keyed by the seed, so each seed is played once: a second bot would draw the same rolls again."""
    bots, tiers = list(BOTS), list(content.tiers())
    trial = Trial(bots[seed % len(bots)], RunOptions("", tiers[seed // len(bots) % len(tiers)], dice=dice))
    rolls = (event.roll for event in trial.play(seed).events if event.roll)
    return [(roll.odds, roll.success) for roll in rolls if roll.odds is not None]


def standard_errors(rolls: Sequence[tuple[float, bool]]) -> float:
    """How far the successes are from their expected number. Each roll has its own odds, and so its own variance."""
    excess, spread = sum(won - odds for odds, won in rolls), sqrt(sum(odds * (1 - odds) for odds, _ in rolls))
    return excess / spread if spread else float("inf") if excess else 0


@click.command(context_settings={"show_default": True})
@click.option("--first", default=1001, help="The first seed.")
@click.option("--count", type=click.IntRange(min=1), default=600, help="Seeds for each dice model.")
def main(first: int, count: int) -> None:
    print_headings(("Dice", "Odds", "Rolls", "Mean shown", "Succeeded", "Standard errors"))
    worst = 0.0
    for dice in DICE:
        rolls = [roll for run in over_items(partial(shown_rolls, dice), range(first, first + count)) for roll in run]
        for tenth in range(10):
            band = [(odds, won) for odds, won in rolls if min(int(odds * 10), 9) == tenth]
            figures = "–", "–", "–"
            if band:
                errors = standard_errors(band)
                worst = max(worst, abs(errors))
                shown, succeeded = (sum(column) / len(band) for column in zip(*band, strict=True))
                figures = f"{shown:.1%}", f"{succeeded:.1%}", f"{errors:+.2f}"
            print_row((dice, f"{10 * tenth}–{10 * tenth + 10}%", f"{len(band):,}", *figures))
    print(f"\nThe worst tenth is {worst:.2f} standard errors out; the limit is {MOST_ERRORS}.")
    sys.exit(worst > MOST_ERRORS)


if __name__ == "__main__":
    main()
