"""Who plays, on what terms, and what came of it. No run is played twice."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from attrs import frozen

from benchmarks.balancing import habits
from netrunner.ai.bots import BOTS
from netrunner.ai.bots.playing import Playthrough, play_out, play_through
from netrunner.ai.run import new_run
from netrunner.core.fields import copy_fields
from netrunner.netgen.options import RunOptions
from netrunner.session.pool import over_items
from netrunner.session.simulation import Summary, summarise


@frozen
class Entrant:
    bot: str
    tier: int
    kit: str = "ghost"
    dice: str = "3d6"
    job: str | None = None
    habit: str | None = None
    mod: str | None = None


@frozen(kw_only=True)
class Played(Summary):
    ranked_ms: int


_PLAYED: dict[tuple[Entrant, int], Played] = {}


def results(entrant: Entrant, seeds: Sequence[int]) -> list[Played]:
    missing = [seed for seed in seeds if (entrant, seed) not in _PLAYED]
    for seed, played in zip(missing, over_items(partial(_summarised, entrant), missing), strict=True):
        _PLAYED[entrant, seed] = played
    return [_PLAYED[entrant, seed] for seed in seeds]


def _summarised(entrant: Entrant, seed: int) -> Played:
    played = play(entrant, seed)
    outcome = played.run.outcome
    return copy_fields(Played, summarise(str(seed), played), ranked_ms=(outcome and outcome.ranked_ms) or 0)


def play(entrant: Entrant, seed: int) -> Playthrough:
    mods = (entrant.mod,) if entrant.mod else ()
    run = new_run(RunOptions(str(seed), entrant.tier, entrant.kit, entrant.dice, entrant.job, mods=mods))
    if entrant.habit:
        return play_through(run, habits.HABITS[entrant.habit]())
    return play_out(run, BOTS[entrant.bot](str(seed)))


def wins(entrant: Entrant, seeds: Sequence[int]) -> list[Played]:
    return [run for run in results(entrant, seeds) if run.result == "won"]


def win_percent(entrant: Entrant, seeds: Sequence[int]) -> float:
    return 100 * len(wins(entrant, seeds)) / len(seeds)


def launch_shares(entrant: Entrant, seeds: Sequence[int]) -> Counter[str]:
    launches = sum((Counter(run.launches) for run in results(entrant, seeds)), Counter[str]())
    return Counter({program: count / launches.total() for program, count in launches.items()})
