"""Whether the coach's chances are right, its verdicts fair, and its answers quick. Exits with 1 on a miss."""

import json
import sys
from collections.abc import Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import fmean, median
from time import perf_counter

import click
from attrs import asdict

from benchmarks.coaching import blunders, handovers
from benchmarks.coaching.blunders import Plant
from benchmarks.markdown import print_headings, print_row
from netrunner.ai.bots import BOTS, expert
from netrunner.ai.bots.playing import play_out
from netrunner.ai.coach import evaluator
from netrunner.ai.coach.advice import FAULTS
from netrunner.ai.run import new_run
from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import chain_text
from netrunner.session.game import Game
from netrunner.session.pool import over_items
from netrunner.session.replay import Replay
from netrunner.session.review.analysis import review

TABLES = ("chances", "blunders", "speed")
WORST_ERROR, FEWEST_RUNS, LEAST_FOUND, MOST_FALSE, HINT_S, REVIEW_S = 0.1, 50, 0.8, 0.05, 1, 30
DECISIONS = 100


def predict(seed: int) -> tuple[float, bool]:
    """One turn a run, so that no two are alike: the one at which the expert takes over."""
    handover = handovers.hand_over(seed)
    *_, last = handovers.played_on(handover)
    return evaluator.chance_in(handover.run), last.outcome is not None and last.outcome.result == "won"


def print_chances(first: int, runs: int, jobs: int | None) -> bool:
    told, is_right = list(over_items(predict, range(first, first + runs), jobs)), True
    print_headings(["Chance", "Runs", "Mean given", "Won", "Error"])
    for fifth in range(5):
        own = [(chance, won) for chance, won in told if min(4, int(5 * chance)) == fifth] or [(0, False)]
        given, won = (fmean(column) for column in zip(*own, strict=True))
        print_row(
            [f"{20 * fifth}–{20 * fifth + 20}%", len(own), f"{given:.1%}", f"{won:.1%}", f"{100 * (given - won):+.1f}"]
        )
        is_right &= len(own) >= FEWEST_RUNS and abs(given - won) <= WORST_ERROR
    return is_right


def planted(store: Path | None, truth: str, seeds: range, jobs: int | None) -> list[Plant]:
    """The store has a line for each seed that has been searched."""
    lines = store.read_text().splitlines() if store and store.exists() else []
    found = {seed: [Plant(**each) for each in plants] for seed, plants in map(json.loads, lines)}
    wanted = [seed for seed in seeds if seed not in found]
    for seed, plants in zip(wanted, over_items(partial(blunders.plant, truth), wanted, jobs), strict=True):
        found[seed] = plants
        if store:
            with store.open("a") as file:
                print(json.dumps([seed, [asdict(each) for each in plants]]), file=file)
    return [plant for seed in seeds for plant in found[seed] if plant.loss >= blunders.BLUNDER]


def verdicts_on(plant: Plant) -> tuple[str, list[str]]:
    """Of a whole review: that on the planted move, and those on the expert's own decisions."""
    turns, game = blunders.expert_turns(plant.seed), Game.unsaved(blunders.options_for(plant.seed))
    for action in (*(chain_text(turn.move) for turn in turns[: plant.turn]), plant.action):
        game.act(action)
    for action in play_out(game.run, expert.taking_over(turns[plant.turn].blackboard)).actions:
        game.act(action)
    decisions = review(game.replay, jobs=1).decisions
    place = next(place for place, pages in enumerate(game.replay.decisions) if plant.turn + 1 in pages)
    return decisions[place].verdict, [
        each.verdict for each in decisions if each.clock_ms and each is not decisions[place]
    ]


def print_blunders(store: Path | None, truth: str, seeds: range, jobs: int | None) -> bool:
    plants = planted(store, truth, seeds, jobs)
    judged = list(over_items(verdicts_on, plants, jobs))
    found, others = (
        [verdict in FAULTS for verdict, _ in judged],
        [each in FAULTS for _, rest in judged for each in rest],
    )
    print_headings(["Decisions", "Count", "Flagged"])
    for name, least, most in (("Planted", 0, 2), ("…that lose under 30 points", 0, 0.3), ("…that lose more", 0.3, 2)):
        own = [is_found for plant, is_found in zip(plants, found, strict=True) if least <= plant.loss < most]
        print_row([name, len(own), f"{sum(own)} ({sum(own) / max(1, len(own)):.0%})"])
    print_row(["The expert's own", f"{len(others):,}", f"{sum(others)} ({sum(others) / max(1, len(others)):.1%})"])
    return bool(plants) and fmean(found) >= LEAST_FOUND and fmean(others) <= MOST_FALSE


def hundred_decisions(bot: str, tier: int, first: int) -> Game:
    """The first run that has so many. The random bot leaves the expert's way at nearly every one."""
    for seed in range(first, first + 1000):
        options = RunOptions(str(seed), tier)
        played = play_out(new_run(options), BOTS[bot](str(seed)), DECISIONS)
        if played.decisions >= DECISIONS:
            break
    game = Game.unsaved(options)
    for action in played.actions:
        game.act(action)
    return game


def print_speed(first: int) -> bool:
    print_headings(["Run", "Hints", "Median", "Slowest", "Review", "Review, one core"])
    is_quick = True
    for bot, tier in (("expert", 3), ("random", 3), ("expert", 5), ("random", 5)):
        recording, hints, reviews = hundred_decisions(bot, tier, first).replay, [], []
        for pages in islice(recording.decisions, 0, None, 2):
            game = Game(Replay(recording.entries[: pages[0] + 1]), recording.run_at(pages[0] - 1), None)
            started = perf_counter()
            game.think()
            hints.append(perf_counter() - started)
        for jobs in (2, 1):
            started = perf_counter()
            review(recording, jobs=jobs)
            reviews.append(perf_counter() - started)
        times = (
            *(f"{1000 * each:.0f} ms" for each in (median(hints), max(hints))),
            *(f"{each:.1f} s" for each in reviews),
        )
        print_row([f"{bot}, tier {tier}", len(hints), *times])
        is_quick &= max(hints) <= HINT_S and reviews[0] <= REVIEW_S
    return is_quick


@click.command(context_settings={"show_default": True})
@click.option("--table", "tables", multiple=True, type=click.Choice(TABLES), default=TABLES)
@click.option("--first", default=2001, help="The first seed. The coach was tuned below 2001, and fitted above 100000.")
@click.option("--runs", type=click.IntRange(min=1), default=2400, help="For chances.")
@click.option("--count", type=click.IntRange(min=1), default=600, help="Seeds to search for blunders.")
@click.option("--truth", type=click.Choice(blunders.TRUTHS), default="view", help="Where long playouts start from.")
@click.option("--store", type=click.Path(path_type=Path), help="Keeps the blunders, which are slow to find.")
@click.option("--jobs", type=click.IntRange(min=1), help="The most processes. One a core by default.")
def main(
    tables: Sequence[str], first: int, runs: int, count: int, truth: str, store: Path | None, jobs: int | None
) -> None:
    printers = {
        "chances": partial(print_chances, first, runs, jobs),
        "blunders": partial(print_blunders, store, truth, range(first, first + count), jobs),
        "speed": partial(print_speed, first),
    }
    if missed := [table for table in tables if not printers[table]()]:
        sys.exit(f"\nMissed: {', '.join(missed)}.")


if __name__ == "__main__":
    main()
