"""Medals: a race's from the author's time, and a drill's from its par."""

from collections.abc import Callable, Sequence
from typing import Literal, TypeAlias

from attrs import frozen

from netrunner.session.home import records
from netrunner.session.racing import authors, background
from netrunner.session.racing.authors import NO_FINISH, Route
from netrunner.session.racing.codes import Code
from netrunner.session.replay import Replay

Medal: TypeAlias = Literal["author", "gold", "silver", "bronze"]
Times: TypeAlias = dict[Medal, int | None]
"""The most that each medal allows, the best first. None allows any win."""

_PERCENTS_OF_AUTHOR: dict[Medal, int] = {"author": 100, "gold": 115, "silver": 150}
_SILVER_PERCENT_OF_PAR = 125


def race_times(author_ms: int | None) -> Times:
    """Where the solver found no win, any win beats the author."""
    if author_ms is None:
        return {"author": None}
    return {**{name: author_ms * percent // 100 for name, percent in _PERCENTS_OF_AUTHOR.items()}, "bronze": None}


def medal_times(par_ms: int) -> Times:
    return {"gold": par_ms, "silver": par_ms * _SILVER_PERCENT_OF_PAR // 100, "bronze": None}


def earned(times: Times | None, time_ms: int | None) -> Medal | None:
    if times is None or time_ms is None:
        return None
    return next(name for name, most_ms in times.items() if most_ms is None or time_ms <= most_ms)


def medal(par_ms: int | None, time_ms: int | None) -> Medal | None:
    """Against a par. The time is the clock, and the penalty for being located."""
    return earned(None if par_ms is None else medal_times(par_ms), time_ms)


def times_of(route: Route | None) -> Times | None:
    return None if route is None else race_times(route.ranked_ms)


def unlocks_the_author(times: Times | None, best_ms: int | None) -> bool:
    return times is not None and times.get("author") is not None and earned(times, best_ms) in ("author", "gold")


@frozen
class _Par:
    """Release 0.1 kept a bot's time as a code's gold, and 0 where any win was gold."""

    code: str
    time_ms: int


def known_times() -> dict[str, Times]:
    """By code, as far as they are known without any work."""
    pars: dict[str, Times] = {
        each.code: medal_times(each.time_ms) if each.time_ms else {"gold": None} for each in records.read("par", _Par)
    }
    return pars | {code: race_times(author_ms) for code, author_ms in authors.known_times().items()}


def medal_of(replay: Replay, on_progress: Callable[[float], None] = lambda _share: None) -> Medal | None:
    """It waits for the solver, the first time. None under other rules, whose medals cannot be worked out."""
    code, outcome = replay.code, replay.outcome
    if code and code.is_current and outcome and replay.claims_rank:
        return earned(times_of(awaited_route(code, on_progress)), outcome.ranked_ms)
    return None


def awaited_route(code: Code, on_progress: Callable[[float], None] = lambda _share: None) -> Route | None:
    if route := authors.route_of(code):
        return route
    (work := background.work_on(code)).wait(on_progress)
    return work.route


def percentile(field: Sequence[int], time_ms: int) -> int:
    """The share of the field that was slower, or did not finish."""
    return 100 * sum(each == NO_FINISH or each > time_ms for each in field) // max(1, len(field))
