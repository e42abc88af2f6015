"""The figures that the game's balance must reach. Each function measures some, and says whether they hold."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations
from statistics import median

from attrs import evolve, frozen

from benchmarks.balancing.entrants import Entrant, launch_shares, results, win_percent, wins
from benchmarks.balancing.habits import HABITS
from netrunner import content
from netrunner.core.dice import MODELS

EXPERT = Entrant("expert", 3)
_WINS = {
    "expert": {1: (95, 100), 2: (85, 100), 3: (72, 100), 4: (58, 100), 5: (42, 75)},
    "novice": {1: (65, 90), 3: (5, 30), 5: (0, 5)},
}
_MOST_DECISIONS = {1: 32, 3: 60, 5: 90}
_HABIT_POINTS, _HABIT_SLOWER = 10, 20
_KIT_POINTS, _MOD_POINTS = 15, 20
_SCREENING, _CONFIRMING, _FINALISTS = 0.3, 1.5, 5
"""Every mod is played on the first share of the seeds, and the best few on the second."""


@frozen
class Row:
    figure: str
    measured: str
    bar: str
    holds: bool


def _between(figure: str, value: float, least: float, most: float, unit: str = "%", note: str = "") -> Row:
    bar = f"at most {most}" if not least else f"at least {least}" if (most, unit) == (100, "%") else f"{least}–{most}"
    return Row(figure, f"{round(value, 1):g}{unit}{note}", bar + unit, least <= value <= most)


def _percent(facts: Iterable[object]) -> float:
    truths = list(map(bool, facts))
    return 100 * sum(truths) / len(truths)


def win_rates(seeds: range) -> Iterator[Row]:
    for bot, bars in _WINS.items():
        for tier, (least, most) in bars.items():
            yield _between(f"`{bot}` wins, tier {tier}", win_percent(Entrant(bot, tier), seeds), least, most)


def texture(seeds: range) -> Iterator[Row]:
    for tier, most in _MOST_DECISIONS.items():
        decisions = median(run.decisions for run in wins(evolve(EXPERT, tier=tier), seeds))
        yield _between(f"Median decisions in an `expert` win, tier {tier}", decisions, 0, most, "")
    won = wins(EXPERT, seeds)
    used = median(100 * run.clock_ms / run.window_ms for run in won)
    yield _between("Median share of the window used by an `expert` win", used, 50, 80)
    seen = _percent(run.seen for run in results(EXPERT, seeds))
    yield _between("`expert` runs in which a keeper or rival sees the player", seen, 60, 100)
    yield _between("`expert` wins with a mod found on the way", _percent(run.mods_found for run in won), 70, 100)


def kits(seeds: range) -> Iterator[Row]:
    shares = {kit: launch_shares(evolve(EXPERT, kit=kit), seeds) for kit in content.kits()}
    common = {pair: sum((shares[pair[0]] & shares[pair[1]]).values()) for pair in combinations(shares, 2)}
    closest = max(common, key=common.__getitem__)
    note = f" ({' and '.join(content.kits()[kit].label for kit in closest)})"
    yield _between("Most launches that two kits have in common", 100 * common[closest], 0, 60, note=note)
    others = {f"the {row.label} kit": evolve(EXPERT, kit=kit) for kit, row in content.kits().items()}
    others |= {f"`{dice}` dice": evolve(EXPERT, dice=dice) for dice in MODELS}
    for name, entrant in others.items():
        if entrant != EXPERT:
            gap = win_percent(entrant, seeds) - win_percent(EXPERT, seeds)
            bar = f"within {_KIT_POINTS} points"
            yield Row(f"`expert` wins with {name}", f"{gap:+.1f} points", bar, abs(gap) <= _KIT_POINTS)


def habits(seeds: range) -> Iterator[Row]:
    """Times are the ranked ones, summed over the seeds that both win."""
    for habit in HABITS:
        forced = evolve(EXPERT, habit=habit)
        points = win_percent(EXPERT, seeds) - win_percent(forced, seeds)
        pairs = zip(results(EXPERT, seeds), results(forced, seeds), strict=True)
        both = [(own, other) for own, other in pairs if own.result == other.result == "won"]
        own_ms, other_ms = (sum(pair[side].ranked_ms for pair in both) for side in (0, 1))
        slower = 100 * (other_ms / own_ms - 1) if both else 0
        yield Row(
            f"Cost of one habit: {habit}",
            f"{points:.1f} points, {slower:.0f}% of the time",
            f"{_HABIT_POINTS} points or {_HABIT_SLOWER}%",
            points >= _HABIT_POINTS or slower >= _HABIT_SLOWER,
        )


def jobs(seeds: range) -> Iterator[Row]:
    for job, row in content.jobs().items():
        share = win_percent(evolve(EXPERT, tier=row.tier, job=job), seeds)
        yield _between(f"`expert` wins of {row.label}, tier {row.tier}", share, 50, 100)


def mods(seeds: range) -> Iterator[Row]:
    plain = evolve(EXPERT, tier=max(content.tiers()))

    def gain(mod: str, share: float) -> float:
        paired: Sequence[int] = range(seeds.start, seeds.start + round(share * len(seeds)))
        return win_percent(evolve(plain, mod=mod), paired) - win_percent(plain, paired)

    screened = {mod: gain(mod, _SCREENING) for mod in content.mods()}
    for mod in sorted(screened, key=lambda each: -screened[each])[:_FINALISTS]:
        points = gain(mod, _CONFIRMING)
        figure = f"Wins added by {content.mods()[mod].label}, tier {plain.tier}"
        yield Row(figure, f"{points:+.1f} points", f"at most {_MOD_POINTS} points", points <= _MOD_POINTS)


GROUPS: dict[str, Callable[[range], Iterator[Row]]] = {
    each.__name__.replace("_", "-"): each for each in (win_rates, texture, kits, habits, jobs, mods)
}
