"""Finds a seed for each named challenge that makes a good race, and says how good the shipped one is.

The novice plays a run's first moves and the expert the rest, so each handover is another route with another risk. A
race is good if the careful route wins, a rash one can lose, and the best one is well inside the par.
"""

from collections.abc import Iterator
from functools import partial
from itertools import count

import click
from attrs import evolve, frozen

from benchmarks.markdown import print_headings, print_row
from netrunner.ai.bots import expert, novice
from netrunner.ai.bots.playing import Play
from netrunner.ai.planner.context import Blackboard
from netrunner.session.pool import over_items
from netrunner.session.racing import catalogue
from netrunner.session.racing.medals import ranked_time

HANDOVERS = (3, 6, 10, 16, 24)
NEVER = 10**9
LEAST_GAIN, FEWEST_TIMES, MOST_SEEDS = 0.1, 3, 40


@frozen
class Field:
    seed: str
    par_ms: int
    times: tuple[int | None, ...]

    @property
    def wins(self) -> set[int]:
        return set(filter(None, self.times))

    @property
    def is_good(self) -> bool:
        return (
            None in self.times and len(self.wins) >= FEWEST_TIMES and min(self.wins) <= self.par_ms * (1 - LEAST_GAIN)
        )


def handing_over(after: int) -> Play:
    rash, careful, turns = novice.bot(""), expert.taking_over(Blackboard(keeps_its_gear=True)), count()
    return lambda view, menu: (rash if next(turns) < after else careful)(view, menu)


def fields(named: catalogue.NamedChallenge, seeds: list[str]) -> Iterator[Field]:
    for seed in seeds:
        options = evolve(named, seed=seed).code.options
        if careful := ranked_time(options, partial(handing_over, 0)):
            times = (careful, *(ranked_time(options, partial(handing_over, after)) for after in (*HANDOVERS, NEVER)))
            yield Field(seed, min(careful, times[-1] or careful), times)


def first_good(search: bool, name: str) -> Field | None:
    named = catalogue.named()[name]
    seeds = [f"{named.label.lower()} {number}" for number in range(1, MOST_SEEDS + 1)] if search else [named.seed]
    return next((field for field in fields(named, seeds) if field.is_good), None)


@click.command()
@click.option("--search", is_flag=True, help="Look for seeds afresh, as after a change to the rules.")
def main(search: bool) -> None:
    print_headings(["Challenge", "Seed", "Par", "Best route", "Routes that win"])
    names = list(catalogue.named())
    for name, field in zip(names, over_items(partial(first_good, search), names), strict=True):
        if field is None:
            print_row([name, "no good race", "", "", ""])
            continue
        times = (f"{each / 1000:.1f} s" for each in (field.par_ms, min(field.wins)))
        print_row([name, field.seed, *times, f"{sum(map(bool, field.times))} of {len(field.times)}"])


if __name__ == "__main__":
    main()
