"""Cleaning the log of the system that you are in."""

from fractions import Fraction

from netrunner.ai.planner import deck, gates, pricing
from netrunner.ai.planner.situation import WAIT, Situation, percent

_TIDY_ABOVE, _TIDY_TRIES = percent(20), 2
ERASE = "run erase log"


def go_to_the_log(now: Situation) -> str | None:
    return gates.walk_to(now, now.here.log.area) if now.here.log else None


def erase(now: Situation, least_chance: Fraction, times: int) -> str | None:
    """Each try is read before the next."""
    if now.busy_with("run"):
        return WAIT
    return now.can("read log") or deck.swap_in(now, "erase") or pricing.at_best_pace(now, ERASE, least_chance, times)


def tidy(now: Situation) -> str | None:
    """A try or two at a log that holds evidence and can be cleaned. None once there is no more to do."""
    log = now.here.log
    if log is None or not log.evidence or log.printed or not now.inside or not now.can_run("erase"):
        return None
    if now.view.at in now.notebook.dirty_for_good:
        return None
    step = go_to_the_log(now) or erase(now, _TIDY_ABOVE, _TIDY_TRIES)
    if step is None:
        now.notebook.dirty_for_good.append(now.view.at)
    return step
