"""The figures that the game's balance must reach. Each function measures some, and says whether they hold."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product

from attrs import evolve, frozen

from benchmarks.balancing.entrants import Entrant, Played, fastest, launches, median_decisions, results, win_rate, wins
from benchmarks.balancing.habits import HABITS
from netrunner import content
from netrunner.ai.bots import KITS
from netrunner.core.dice import MODELS

TIERS = tuple(content.tiers())
MIDDLE_TIER, HARD_TIERS = 3, (3, 4, 5)
_WINS = {
    "random": {1: (0, 5), 2: (0, 1), 3: (0, 1), 4: (0, 1), 5: (0, 1)},
    "novice": {1: (55, 85), 3: (0, 35), 5: (0, 5)},
    "expert": {1: (95, 100), 2: (88, 100), 3: (78, 100), 4: (62, 100), 5: (45, 80)},
}
_DECISIONS = {1: (20, 50), 5: (60, 160)}
_LEAST_POINTS, _LEAST_SLOWER = 10, 20
_SECOND_TRIES = range(1, 25)


@frozen
class Row:
    figure: str
    measured: str
    bar: str
    holds: bool


@frozen
class Seeds:
    main: range
    side: range
    """The first of them, for the rows that replay each tier many times over."""


def _between(figure: str, value: float, least: float, most: float, unit: str = "%", note: str = "") -> Row:
    bar = f"at most {most}" if not least else f"at least {least}" if (most, unit) == (100, "%") else f"{least}–{most}"
    return Row(figure, f"{round(value, 1):g}{unit}{note}", bar + unit, least <= value <= most)


def _wins_of(bot: str) -> Callable[[Seeds], Iterator[Row]]:
    def rows(seeds: Seeds) -> Iterator[Row]:
        for tier, (least, most) in _WINS[bot].items():
            runs = results(Entrant(bot, tier), seeds.main)
            yield _between(f"`{bot}` wins, tier {tier}", 100 * len(wins(runs)) / len(runs), least, most)

    return rows


def texture(seeds: Seeds) -> Iterator[Row]:
    for tier, (least, most) in _DECISIONS.items():
        decisions = median_decisions(results(Entrant("expert", tier), seeds.main))
        yield _between(f"Median decisions in an `expert` win, tier {tier}", decisions, least, most, "")
    won = wins(results(Entrant("expert", MIDDLE_TIER), seeds.main))
    alarmed = sum("alarm" in run.events for run in won) / len(won)
    yield _between(f"`expert` wins in which an Alarm had sounded, tier {MIDDLE_TIER}", 100 * alarmed, 20, 70)


def styles(seeds: Seeds) -> Iterator[Row]:
    runs = {bot: results(Entrant(bot, MIDDLE_TIER), seeds.main) for bot in KITS}
    for bot, count in fastest(runs).items():
        share, note = 100 * count / len(seeds.main), f" (wins {win_rate(runs[bot]):.0%})"
        yield _between(f"Seeds on which `{bot}` is the fastest winner, tier {MIDDLE_TIER}", share, 15, 55, note=note)


def kit_runs(kit: str, tier: int, seeds: Seeds) -> list[Played]:
    if kit == "ghost":
        return results(Entrant("expert", tier), seeds.main)
    return results(Entrant("expert", tier, kit), seeds.side)


def programs(seeds: Seeds) -> Iterator[Row]:
    ever_run = set[str]()
    for name, kit in content.kits().items():
        counts = [launches(kit_runs(name, tier, seeds)) for tier in TIERS]
        ever_run.update(*counts)
        packed = set(kit.programs)
        yield _all_run(
            f"Programs of the {kit.label} packs that `expert` runs in some win", packed, set().union(*counts)
        )
        shares = [
            (count / tally.total(), program, tier)
            for tier, tally in zip(TIERS, counts, strict=True)
            for program, count in tally.items()
            if program != "recon"
        ]
        share, program, tier = max(shares)
        overall = sum(tally[program] for tally in counts) / sum(tally.total() for tally in counts)
        note = f" ({content.programs()[program].label}, tier {tier}; {overall:.0%} over all tiers)"
        yield _between(f"Largest share of launches, Recon aside, {kit.label} kit", 100 * share, 0, 30, note=note)
    owned = {name for name, row in content.programs().items() if row.carried_from}
    yield _all_run("Programs that a kit owns, packed or not, that `expert` runs in some win", owned, ever_run)


def _all_run(figure: str, wanted: set[str], run: set[str]) -> Row:
    idle = ", ".join(content.programs()[name].label for name in sorted(wanted - run))
    return Row(figure, f"{len(wanted & run)} of {len(wanted)}" + (f" (not {idle})" if idle else ""), "all", not idle)


def denials(seeds: Seeds) -> Iterator[Row]:
    """A program that is missing from half the wins cannot cost more than half, so it is not played out."""
    for tier in TIERS:
        usual = results(expert := Entrant("expert", tier), seeds.side)
        kept = {}
        for program in launches(usual).keys() - {"recon"}:
            if 2 * sum(program in run.summary.launches for run in wins(usual)) > len(wins(usual)):
                kept[program] = len(wins(results(evolve(expert, denied=program), seeds.side))) / len(wins(usual))
        worst = min(sorted(kept), key=kept.__getitem__)
        figure = f"Wins kept when denied a program that most wins run, tier {tier}"
        measured = f"{kept[worst]:.0%} (the worst: {content.programs()[worst].label})"
        yield Row(figure, measured, "at least 50%", kept[worst] >= 0.5)


def habits(seeds: Seeds) -> Iterator[Row]:
    """Times are summed over the seeds that both win."""
    for habit, tier in product(HABITS, HARD_TIERS):
        usual = results(Entrant("expert", tier), seeds.side)
        forced = results(Entrant("expert", tier, habit=habit), seeds.side)
        points = 100 * (len(wins(usual)) - len(wins(forced))) / len(usual)
        both = [(own, other) for own, other in zip(usual, forced, strict=True) if own.is_won and other.is_won]
        own_ms, other_ms = (sum(pair[side].ranked_ms for pair in both) for side in (0, 1))
        slower = 100 * (other_ms / own_ms - 1) if both else 0
        yield Row(
            f"{habit}, tier {tier}",
            f"costs {points:.0f} points, and {slower:.0f}% of time",
            f"{_LEAST_POINTS} points, or {_LEAST_SLOWER}%",
            points >= _LEAST_POINTS or slower >= _LEAST_SLOWER,
        )


def ways_to_win(seeds: Seeds) -> Iterator[Row]:
    """Every net comes with a proof that leaves the alarms out. This looks for a whole win as well."""
    for dice in MODELS:
        unwon = [f"{seed} at tier {tier}" for tier in TIERS for seed in _never_won(tier, dice, seeds.side)]
        measured = f"{len(unwon)} of {len(TIERS) * len(seeds.side)}" + (f" ({', '.join(unwon)})" if unwon else "")
        yield Row(
            f"Nets that no bot has won, with any kit, luck or late start, under `{dice}`", measured, "none", not unwon
        )


def _never_won(tier: int, dice: str, seeds: Sequence[int]) -> Sequence[int]:
    expert = Entrant("expert", tier, dice=dice)
    others = [evolve(expert, kit=kit) for kit in content.kits() if kit != "ghost"]
    others += [evolve(expert, bot=bot) for bot in (*KITS, "novice")]
    again = (evolve(each, luck=more, late_ms=700 * more) for more in _SECOND_TRIES for each in (expert, *others))
    for entrant in (expert, *others, *again):
        seeds = [seed for seed, run in zip(seeds, results(entrant, seeds), strict=True) if not run.is_won]
    return seeds


GROUPS: dict[str, Callable[[Seeds], Iterator[Row]]] = {bot: _wins_of(bot) for bot in _WINS}
GROUPS |= {each.__name__.replace("_", "-"): each for each in (texture, styles, programs, denials, habits, ways_to_win)}
