"""Medals, and the par that they are measured against: a bot's time on the same code."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from attrs import frozen

from netrunner.ai.bots import expert, novice
from netrunner.ai.bots.playing import Play, play_out
from netrunner.ai.planner.context import Blackboard
from netrunner.ai.run import new_run
from netrunner.netgen.options import RunOptions
from netrunner.session.home import records
from netrunner.session.racing import gauntlet
from netrunner.session.racing.codes import Code
from netrunner.session.replay import Replay

Medal: TypeAlias = Literal["gold", "silver", "bronze"]

_SILVER_PERCENT = 125


def medal_times(par_ms: int) -> dict[Medal, int | None]:
    return {"gold": par_ms, "silver": par_ms * _SILVER_PERCENT // 100, "bronze": None}


def medal(par_ms: int | None, time_ms: int | None) -> Medal | None:
    """Any win is bronze. The time is the clock, and the penalty for being located."""
    if par_ms is None or time_ms is None:
        return None
    return next(name for name, most_ms in medal_times(par_ms).items() if not most_ms or time_ms <= most_ms)


NO_WIN = 0
"""The par of a code on which both bots lose. Any win there is gold."""


@frozen
class Par:
    code: str
    time_ms: int


def known_pars() -> dict[str, int]:
    return {each.code: each.time_ms for each in records.read("par", Par)}


def par_of(code: Code, on_progress: Callable[[float], None] = lambda _share: None) -> int:
    """The faster win of the expert's and the novice's, with the code's own kit. It takes a while, and is then kept."""
    if (known := known_pars().get(code.text)) is not None:
        return known
    on_progress(0)
    careful = ranked_time(code.options, lambda: expert.taking_over(Blackboard(keeps_its_gear=True)))
    on_progress(0.8)
    time_ms = min(filter(None, (careful, ranked_time(code.options, lambda: novice.bot("")))), default=NO_WIN)
    records.add("par", Par(code.text, time_ms))
    return time_ms


def ranked_time(options: RunOptions, player: Callable[[], Play]) -> int | None:
    """None unless it wins every net."""
    run, total_ms = None, 0
    for place in range(options.nets):
        start = gauntlet.next_run(options.of_net(place), run) if run else new_run(options)
        run = play_out(start, player(), with_events=False).run
        if run.outcome is None or run.outcome.ranked_ms is None:
            return None
        total_ms += run.outcome.ranked_ms
    return total_ms


def medal_of(replay: Replay) -> Medal | None:
    """None under other rules, whose par cannot be worked out in every home."""
    code, outcome = replay.code, replay.outcome
    if code and code.is_current and outcome and replay.claims_rank:
        return medal(par_of(code), outcome.ranked_ms)
    return None
