"""Codes, times and results in words."""

from collections.abc import Sequence

from netrunner import content
from netrunner.core.text import printable
from netrunner.session.racing import catalogue
from netrunner.session.racing.codes import Code
from netrunner.session.racing.medals import Medal, Times, percentile
from netrunner.session.racing.results import CATEGORIES, Standing, Streak
from netrunner.session.replay import Replay
from netrunner.text.endings import verdict
from netrunner.text.words import clock, counted


def title(replay: Replay) -> str:
    code, race = replay.code, replay.race
    if race and race.daily:
        return f"Daily {race.daily}"
    if code and replay.options.format:
        return catalogue.labels().get(code.text, code.format.capitalize())
    return printable(replay.options.seed)


def terms(code: Code) -> str:
    """What a code fixes, short of the net."""
    parts = [code.format.capitalize(), f"tier {code.tier}", content.kits()[code.kit].label, code.dice]
    parts += [content.jobs()[code.job].label] if code.job else []
    return " · ".join([*parts, *(content.handicaps()[name].label for name in code.handicaps)])


def other_rules(code: Code) -> str:
    """Empty for a code of this game's rules."""
    notice = f"This code is from other rules (version {code.rules}). Its net may differ here, and it is not ranked."
    return "" if code.is_current else notice


def gap(ms: int) -> str:
    """Negative means ahead."""
    return f"{'−' if ms < 0 else '+'}{abs(ms) / 1000:.3f}"


def real_time(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    return f"{minutes}:{seconds:02}"


def result_line(replay: Replay, medal: Medal | None = None) -> str:
    """A line to paste into a chat. It names no job, system, split or cause."""
    outcome, code = replay.outcome, replay.code
    if outcome is None or outcome.ranked_ms is None:
        how = ["no finish" if outcome else "unfinished"]
    else:
        kind = "unranked" if not outcome.ranked else "blind" if replay.is_blind else "routed"
        how = [f"{verdict(outcome)} in {clock(outcome.ranked_ms)} s", kind, (outcome.ranked and medal) or ""]
    real = f"real {real_time(replay.real_ms)}" if replay.real_ms is not None else ""
    heading = f"Netrunner {title(replay)}" if replay.options.format and code else "Netrunner"
    return " | ".join(filter(None, (heading, *how, real, code.text if code else "")))


def name_of(standing: Standing) -> str:
    """Empty for a code that has no name."""
    day = next((each.daily for each in standing.results if each.daily), None)
    return f"Daily {day}" if day else catalogue.labels().get(standing.code, "")


def placing(replay: Replay, before: Standing) -> str:
    """How a finished race compares with your earlier ones of its kind."""
    outcome, kind = replay.outcome, "blind" if replay.is_blind else "routed"
    if outcome is None or outcome.ranked_ms is None:
        return ""
    if not outcome.ranked or replay.code is None:
        return "Not ranked."
    bests = {each: before.best(each, blind=replay.is_blind) for each in CATEGORIES if outcome.clean or each == "any"}
    gaps = {name: outcome.ranked_ms - best.ranked_ms for name, best in bests.items() if best and best.ranked_ms}
    if beaten := [name for name in bests if gaps.get(name, -1) < 0]:
        by = f", by {clock(-gaps[beaten[0]])} s" if beaten[0] in gaps else ""
        return f"Your best {kind} time ({' and '.join(beaten)}){by}."
    return f"{clock(gaps['any'])} s off your best {kind} time." if gaps["any"] else f"Level with your best {kind} time."


def medals_text(times: Times) -> str:
    timed = [f"{name} {clock(most_ms)}" for name, most_ms in times.items() if most_ms is not None]
    return f"Medals: {', '.join(timed)} s." if timed else f"No win is known here, so any win is {next(iter(times))}."


def working_text(share: float) -> str:
    return f"Working out the medals… {share:.0%}"


def next_medal(times: Times, time_ms: int) -> str:
    """How far a time is from the next medal up; or, with none left, from the author's."""
    missed = [(name, most_ms) for name, most_ms in times.items() if most_ms is not None and time_ms > most_ms]
    if missed:
        name, most_ms = missed[-1]
        return f"{clock(time_ms - most_ms)} s short of {name}."
    lead_ms = (times.get("author") or time_ms) - time_ms
    return f"You beat the author by {clock(lead_ms)} s." if lead_ms else "No faster win is known."


def percentile_text(field: Sequence[int], time_ms: int) -> str:
    return f"Ahead of {percentile(field, time_ms)}% of {counted(len(field), 'bot')}"


def streak_text(streak: Streak) -> str:
    return f"Daily streak: {counted(streak.days, 'day')} (longest {streak.longest})."
