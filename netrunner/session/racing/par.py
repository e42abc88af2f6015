"""The time that medals are measured against: a bot's, on the same code."""

from collections.abc import Callable

from netrunner.ai.bots import Play, expert, novice, play_out
from netrunner.ai.planner.situation import Notebook
from netrunner.ai.run import new_run
from netrunner.netgen.options import RunOptions
from netrunner.session.home import records
from netrunner.session.racing import gauntlet
from netrunner.session.racing.codes import Code
from netrunner.session.racing.medals import Medal, medal
from netrunner.session.racing.tapes import Tape

NO_WIN = 0
"""The par of a code on which both bots lose. Any win there is gold."""


def known_pars() -> dict[str, int]:
    return {record["code"]: record["time_ms"] for record in records.of_kind("par", code=str, time_ms=int)}


def par_of(code: Code, tell: Callable[[float], None] = lambda _share: None) -> int:
    """The faster win of the expert's and the novice's, with the code's own kit. It takes a while, and is then kept."""
    if (known := known_pars().get(code.text)) is not None:
        return known
    tell(0)
    careful = ranked_time(code.options, lambda: expert.taking_over(Notebook(keeps_its_gear=True)))
    tell(0.8)
    time_ms = min(filter(None, (careful, ranked_time(code.options, lambda: novice.bot("")))), default=NO_WIN)
    records.add("par", code=code.text, time_ms=time_ms)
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


def medal_for(par_ms: int | None, time_ms: int | None) -> Medal | None:
    return None if par_ms is None or time_ms is None else medal(par_ms or time_ms, time_ms)


def medal_of(tape: Tape) -> Medal | None:
    """None under other rules, whose par cannot be worked out in every home."""
    code, outcome = tape.code, tape.outcome
    if code and code.is_current and outcome and tape.claims_rank:
        return medal_for(par_of(code), outcome.ranked_ms)
    return None
