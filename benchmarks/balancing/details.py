"""Tables with no bar to reach: how each bot wins and loses."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import product
from statistics import median

from benchmarks.balancing.bars import MIDDLE_TIER, TIERS, Seeds, kit_runs
from benchmarks.balancing.entrants import Entrant, Played, fastest, median_decisions, results, win_rate, wins
from benchmarks.markdown import print_headings, print_row
from netrunner import content
from netrunner.ai.run import new_run
from netrunner.core.dice import MODELS
from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import NORMAL_PACE
from netrunner.rules.turns.actions import VERBS

PACES = [name for name in content.rules().paces if name != NORMAL_PACE]


def print_tiers(seeds: Seeds) -> None:
    print_headings(("Bot", "Tier", "Won", "Decisions", "Clock", "Clean", "Located", "Alarm", "Loot", "Losses"))
    for bot, tier in product(("novice", "expert"), TIERS):
        runs = results(Entrant(bot, tier), seeds.main)
        print_row([bot, tier, f"{win_rate(runs):.0%}", *_of_wins(wins(runs)), _losses(runs)])


def print_kits(seeds: Seeds) -> None:
    print_headings(["Kit", *(f"Tier {tier}" for tier in TIERS)])
    for name, kit in content.kits().items():
        print_row([kit.label, *(f"{win_rate(kit_runs(name, tier, seeds)):.0%}" for tier in TIERS)])


def print_jobs(seeds: Seeds) -> None:
    print_headings(["Job", *MODELS, "Losses"])
    for job, row in content.jobs().items():
        cells = [results(Entrant("expert", MIDDLE_TIER, dice=dice, job=job), seeds.side) for dice in MODELS]
        print_row(
            [row.label, *(f"{win_rate(runs):.0%}" for runs in cells), _losses(run for each in cells for run in each)]
        )


def print_gear(seeds: Seeds) -> None:
    """Luck is keyed, so on one seed it is the gear that makes the difference."""
    gear = content.gear()
    offered = list(gear.rigs)[: list(gear.rigs).index(content.tiers()[MIDDLE_TIER].rig) + 1]
    dishes = [name for name, row in gear.connections.items() if row.dish]
    land_lines = [name for name in gear.connections if name not in dishes]
    with_uplinks = [seed for seed in seeds.main if _can_fit(dishes[0], seed)]
    print_headings(("Gear", "Seeds", "Won", "Fastest winner"))
    for names, played in ((offered, seeds.side), (land_lines, seeds.side), (["optic", *dishes], with_uplinks)):
        runs = {name: results(Entrant("expert", MIDDLE_TIER, fitted=name), played) for name in names}
        for name, count in fastest(runs).items():
            label = (gear.rigs | gear.connections)[name].label
            print_row([label, len(played), f"{win_rate(runs[name]):.0%}", count])


def _can_fit(gear: str, seed: int) -> bool:
    option = new_run(RunOptions(str(seed), MIDDLE_TIER)).menu.find("fit", None, gear)
    return option is not None and not option.blocked


def print_verbs(seeds: Seeds) -> None:
    won = [run for kit in content.kits() for tier in TIERS for run in wins(kit_runs(kit, tier, seeds))]
    counts = {word: sum(word in run.words for run in won) for word in (*VERBS, *PACES) if " " not in word}
    print_headings((f"Of {len(won):,} wins", "Verbs and paces"))
    for label, least, most in (
        ("Over a tenth", len(won) // 10 + 1, len(won)),
        ("Some", 1, len(won) // 10),
        ("None", 0, 0),
    ):
        print_row([label, ", ".join(f"`{word}`" for word, count in counts.items() if least <= count <= most)])


def _of_wins(won: Sequence[Played]) -> list[str]:
    if not won:
        return ["–"] * 6
    flags = [(run.summary.clean, run.summary.located, "alarm" in run.events, "looted" in run.events) for run in won]
    return [
        f"{median_decisions(won):.0f}",
        f"{median(run.summary.clock_ms for run in won) / 1000:.0f} s",
        *(f"{sum(column) / len(won):.0%}" for column in zip(*flags, strict=True)),
    ]


def _losses(runs: Iterable[Played]) -> str:
    counts = Counter(run.summary.result for run in runs if not run.is_won)
    return ", ".join(f"{count} {result}" for result, count in counts.most_common()) or "–"


TABLES = {"tiers": print_tiers, "kits": print_kits, "jobs": print_jobs, "gear": print_gear, "verbs": print_verbs}
