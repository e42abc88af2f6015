"""Who plays, on what terms, and what came of it. No run is played twice."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from statistics import median

from attrs import frozen

from benchmarks.balancing import habits
from netrunner.ai.bots import BOTS, KITS
from netrunner.ai.bots.playing import Playthrough, play_out, play_through
from netrunner.ai.run import new_run
from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import WAIT
from netrunner.session.pool import over_items
from netrunner.session.simulation import Summary, summarise


@frozen
class Entrant:
    bot: str
    tier: int
    kit: str | None = None
    """By default, the bot's own."""
    dice: str = "3d6"
    job: str | None = None
    habit: str | None = None
    denied: str | None = None
    fitted: str | None = None
    """A rig or a connection that it must use."""
    luck: int | None = None
    """Other dice than the seed's."""
    late_ms: int = 0
    """How long it idles at the start, which shifts it against every patrol, login and audit."""


@frozen
class Played:
    summary: Summary
    ranked_ms: int
    events: frozenset[str]
    """The kinds that the bot was told of."""
    words: frozenset[str]
    """Those of its actions."""

    @property
    def is_won(self) -> bool:
        return self.summary.result == "won"


_PLAYED: dict[tuple[Entrant, int], Played] = {}


def results(entrant: Entrant, seeds: Sequence[int]) -> list[Played]:
    missing = [seed for seed in seeds if (entrant, seed) not in _PLAYED]
    for seed, played in zip(missing, over_items(partial(play, entrant), missing), strict=True):
        _PLAYED[entrant, seed] = played
    return [_PLAYED[entrant, seed] for seed in seeds]


def play(entrant: Entrant, seed: int) -> Played:
    played = play_whole(entrant, seed)
    outcome = played.run.outcome
    return Played(
        summarise(str(seed), played),
        (outcome and outcome.ranked_ms) or 0,
        frozenset(event.kind for event in played.events),
        frozenset(word for action in played.actions for word in action.split()),
    )


def play_whole(entrant: Entrant, seed: int) -> Playthrough:
    kit = entrant.kit or KITS.get(entrant.bot, "ghost")
    run = new_run(RunOptions(str(seed), entrant.tier, kit, entrant.dice, entrant.job))
    run = run if entrant.luck is None else run.unranked(entrant.luck)
    if entrant.habit:
        return play_through(run, habits.HABITS[entrant.habit]())
    if entrant.denied:
        return play_through(run, habits.denied(entrant.denied))
    if entrant.fitted:
        return play_through(run, habits.fitted(entrant.fitted))
    bot = BOTS[entrant.bot](str(seed))
    return play_out(run, lambda view, menu: WAIT if 0 < view.clock_ms < entrant.late_ms else bot(view, menu))


def wins(runs: Iterable[Played]) -> list[Played]:
    return [run for run in runs if run.is_won]


def win_rate(runs: Sequence[Played]) -> float:
    return len(wins(runs)) / len(runs)


def fastest(runs: Mapping[str, Sequence[Played]]) -> dict[str, int]:
    """On how many seeds each has the best ranked time. A tie counts for nobody."""
    counts = dict.fromkeys(runs, 0)
    for race in zip(*runs.values(), strict=True):
        times = {name: run.ranked_ms for name, run in zip(runs, race, strict=True) if run.is_won}
        best = [name for name, ms in times.items() if ms == min(times.values())]
        if len(best) == 1:
            counts[best[0]] += 1
    return counts


def median_decisions(runs: Iterable[Played]) -> float:
    return median(run.summary.decisions for run in wins(runs))


def launches(runs: Iterable[Played]) -> Counter[str]:
    """In wins."""
    return sum((Counter(run.summary.launches) for run in wins(runs)), Counter())
