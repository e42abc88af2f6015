"""Whether `master` is strong, and the coach's chances right, its verdicts fair and its answers quick.

FOLDER keeps what has been worked out, so a long table can be stopped and run again. Empty it when the coach or the
rules change. Exits with 1 on a miss.
"""

import sys
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import islice
from pathlib import Path
from statistics import fmean, median
from time import perf_counter

import click
from attrs import frozen

from benchmarks.coaching import faults, handovers, matches
from benchmarks.coaching.store import kept
from benchmarks.markdown import print_headings, print_row
from netrunner.ai.bots import BOTS
from netrunner.ai.bots.playing import play_out
from netrunner.ai.coach import evaluator
from netrunner.ai.coach.verdicts import FAULTS
from netrunner.ai.run import new_run
from netrunner.netgen.options import RunOptions
from netrunner.session.game import Game
from netrunner.session.replay import Replay
from netrunner.session.review.analysis import review

WORST_ERROR, FEWEST_RUNS = 0.1, 50
LEAST_FOUND, FEWEST_FAULTS, MOST_FALSE, MOST_LOSSES = 0.8, 60, 0.05, 2 / 3
HINT_S, REVIEW_S = 1, 30
FAULTS_TUNED_ON = 160
"""So many of the first seeds are passed over."""
NEAR_LOSSES = 0.08, 0.36
"""A planted move is measured again if its first measure lies between these."""


@frozen
class Order:
    folder: Path
    first: int
    count: int | None
    jobs: int | None

    def seeds(self, usual: int) -> range:
        return range(self.first, self.first + (self.count or usual))


def predict(seed: int) -> tuple[float, bool]:
    """One turn a run, so that no two are alike: the one at which instinct takes over."""
    handover = handovers.hand_over(seed)
    *_, last = handovers.played_on(handover)
    return evaluator.chance_in(handover.run), last.outcome is not None and last.outcome.result == "won"


def print_chances(order: Order) -> bool:
    told, is_right = kept(order.folder / "chances.jsonl", predict, order.seeds(1500), order.jobs), True
    print_headings(["Chance", "Runs", "Mean given", "Won", "Error"])
    for fifth in range(5):
        own = [(chance, won) for chance, won in told if min(4, int(5 * chance)) == fifth] or [(0, False)]
        given, won = (fmean(column) for column in zip(*own, strict=True))
        print_row(
            [f"{20 * fifth}–{20 * fifth + 20}%", len(own), f"{given:.1%}", f"{won:.1%}", f"{100 * (given - won):+.1f}"]
        )
        is_right &= len(own) >= FEWEST_RUNS and abs(given - won) <= WORST_ERROR
    return is_right


def print_master(order: Order) -> bool:
    played, ratios = kept(order.folder / "master.jsonl", matches.play, order.seeds(200), order.jobs), {}
    print_headings(["Bot", "Losses", "Against the `expert`'s (95% interval)", "Processor time a run"])
    for name in matches.PLAYERS:
        lost = [(each[name]["result"] != "won", each["expert"]["result"] != "won") for each in played]
        ratios[name], low, high = matches.ratio_of_losses(lost)
        losses, seconds = sum(own for own, _ in lost), fmean(each[name]["seconds"] for each in played)
        print_row([name, f"{losses} of {len(lost)}", f"{ratios[name]:.2f} ({low:.2f}–{high:.2f})", f"{seconds:.1f} s"])
    return ratios["master"] <= MOST_LOSSES


def print_faults(order: Order) -> bool:
    seeds = [seed + FAULTS_TUNED_ON for seed in order.seeds(820)]
    found = kept(order.folder / "plants.jsonl", faults.plant, seeds, order.jobs)
    near = {(seed, *each[:-1]): each[-1] for seed, own in zip(seeds, found, strict=True) for each in own}
    near = {key: loss for key, loss in near.items() if NEAR_LOSSES[0] <= loss <= NEAR_LOSSES[1]}
    again = kept(order.folder / "losses.jsonl", faults.loss_again, list(near), order.jobs)
    plants = [key for key, loss in zip(near, again, strict=True) if 0.1 <= fmean((near[key], loss)) <= 0.3]
    flags = kept(order.folder / "flags.jsonl", faults.is_flagged, plants, order.jobs)
    print_headings(["Planted faults that lose", "Count", "Flagged"])
    print_row(["10–30 points", len(flags), f"{sum(flags)} ({sum(flags) / max(1, len(flags)):.0%})"])
    return len(flags) >= FEWEST_FAULTS and fmean(flags) >= LEAST_FOUND


def verdicts_on(run: tuple[int, Sequence[str]]) -> Counter[str]:
    _, decisions = faults.reviewed(matches.options_for(run[0]), run[1])
    return Counter(each.verdict for each in decisions if each.clock_ms)


def print_own_moves(order: Order) -> bool:
    seeds = order.seeds(12)
    played = kept(order.folder / "master.jsonl", matches.play, seeds, order.jobs)
    runs = [(seed, each["master"]["actions"]) for seed, each in zip(seeds, played, strict=True)]
    counts = sum(map(Counter, kept(order.folder / "own.jsonl", verdicts_on, runs, order.jobs)), Counter[str]())
    print_headings(["Verdict on `master`'s own moves", "Count", "Share"])
    for verdict, count in counts.most_common():
        print_row([verdict, count, f"{count / counts.total():.1%}"])
    return sum(counts[each] for each in FAULTS) <= MOST_FALSE * counts.total()


def print_speed(order: Order) -> bool:
    """The novice leaves the coach's way at most decisions, and the expert at few."""
    print_headings(["Run", "Decisions", "Hint, median", "Slowest", "Review"])
    is_quick = True
    for seed, (bot, tier) in enumerate((("expert", 3), ("novice", 3), ("expert", 5), ("novice", 5)), order.first):
        game, hints = Game.unsaved(options := RunOptions(str(seed), tier)), []
        for action in play_out(new_run(options), BOTS[bot](str(seed))).actions:
            game.act(action)
        recording = game.replay
        for steps in islice(recording.decisions, 0, None, 2):
            game = Game(Replay(recording.entries[: steps[0] + 1]), recording.run_at(steps[0] - 1), None)
            hints.append(_seconds(game.think))
        review_s = _seconds(review, recording)
        times = f"{1000 * median(hints):.0f} ms", f"{1000 * max(hints):.0f} ms", f"{review_s:.1f} s"
        print_row([f"{bot}, tier {tier}", len(recording.decisions), *times])
        is_quick &= max(hints) <= HINT_S and review_s <= REVIEW_S
    return is_quick


def _seconds(work: Callable[..., object], *arguments: object) -> float:
    started = perf_counter()
    work(*arguments)
    return perf_counter() - started


TABLES = {
    "chances": print_chances,
    "master": print_master,
    "faults": print_faults,
    "own-moves": print_own_moves,
    "speed": print_speed,
}


@click.command(context_settings={"show_default": True}, help=__doc__)
@click.argument("folder", type=click.Path(path_type=Path, file_okay=False))
@click.option("--table", "tables", multiple=True, type=click.Choice(list(TABLES)), default=list(TABLES))
@click.option("--first", default=2001, help="The first seed. The coach was tuned below 2001, and fitted above 100000.")
@click.option("--count", type=click.IntRange(min=1), help="Seeds, in place of each table's own number.")
@click.option("--jobs", type=click.IntRange(min=1), help="The most processes. One a core by default.")
def main(folder: Path, tables: Sequence[str], first: int, count: int | None, jobs: int | None) -> None:
    if missed := [table for table in tables if not TABLES[table](Order(folder, first, count, jobs))]:
        sys.exit(f"\nMissed: {', '.join(missed)}.")


if __name__ == "__main__":
    main()
