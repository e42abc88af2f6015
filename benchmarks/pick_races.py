"""Screens seeds for each named challenge with a short search, solves the best few in full, and prints the winner.

A good route takes a draw, needs many kinds of action, and is not mostly waiting. The expert must win too, so that the
net is fair to a first try, and the route must be well ahead of it, but not by a freak of the dice.
"""

from functools import partial

import click
from attrs import evolve, frozen

from benchmarks.markdown import print_headings, print_row
from benchmarks.routes import takes_a_draw
from netrunner.ai.run import new_run
from netrunner.protocol.actions import EDITS, WAIT
from netrunner.rules import notation
from netrunner.session.pool import over_items
from netrunner.session.racing import catalogue, field, routes

SHORT_EFFORT, MOST_SEEDS, FINALISTS = 20_000, 60, 4
FAIR_SHARES = 0.33, 0.75
"""Of the expert's time."""


@frozen
class Candidate:
    seed: str
    expert_ms: int
    ranked_ms: int
    has_draw: bool
    kinds: int
    """Different verbs and programs."""
    idle_share: float

    @property
    def merit(self) -> tuple[bool, bool, float]:
        least, most = FAIR_SHARES
        return least <= self.ranked_ms / self.expert_ms <= most, self.has_draw, self.kinds * (1 - self.idle_share)


def screened(named: catalogue.NamedChallenge, effort: int) -> Candidate | None:
    options = named.code.options
    if not (expert_ms := field.ranked_time(options, partial(field.rash_starter, 0))):
        return None
    if (route := routes.find_route(options, effort, jobs=1)).ranked_ms is None:
        return None
    actions = [action for text in route.actions for action in notation.parse(text) if action.verb not in EDITS]
    kinds, idle_share = len({(each.verb, each.program) for each in actions}), actions.count(WAIT) / len(actions)
    has_draw = takes_a_draw(new_run(options), route.actions)
    return Candidate(named.seed, expert_ms, route.ranked_ms, has_draw, kinds, idle_share)


def best_for(count: int, name: str) -> Candidate | None:
    named, found = catalogue.named()[name], list[Candidate]()
    for number in range(1, MOST_SEEDS + 1):
        if len(found) < count and (
            each := screened(
                evolve(named, seed=f"{named.label.lower()} route {number}"), SHORT_EFFORT * named.code.options.nets
            )
        ):
            found.append(each)
    # A full search often finds a freak that the short one missed.
    finalists = list[Candidate]()
    for each in sorted(found, key=lambda each: each.merit, reverse=True)[:FINALISTS]:
        finalists += filter(None, [screened(evolve(named, seed=each.seed), routes.DEFAULT_EFFORT)])
        if finalists and finalists[-1].merit[0]:
            break
    return max(finalists, key=lambda each: each.merit, default=None)


@click.command()
@click.argument("names", nargs=-1)
@click.option("--seeds", default=6, help="How many to screen for each challenge.")
@click.option("--jobs", type=int, help="Cores to use.")
def main(names: tuple[str, ...], seeds: int, jobs: int | None) -> None:
    print_headings(["Challenge", "Seed", "Expert", "Route", "Takes a draw", "Kinds of action", "Waits"])
    chosen = list(names or catalogue.named())
    for name, best in zip(chosen, over_items(partial(best_for, seeds), chosen, jobs), strict=True):
        if best is None:
            print_row([name, "no good race"])
            continue
        times = (f"{each / 1000:.1f} s" for each in (best.expert_ms, best.ranked_ms))
        print_row([name, best.seed, *times, "yes" if best.has_draw else "no", best.kinds, f"{best.idle_share:.0%}"])


if __name__ == "__main__":
    main()
