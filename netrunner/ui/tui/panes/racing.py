"""A race's splits, and a code's bests, its table of times and a plot of your runs."""

from netrunner.session.racing import pacing, splits
from netrunner.session.racing.medals import Medal, Times
from netrunner.session.racing.results import CATEGORIES, Result, Standing
from netrunner.session.replay import Replay
from netrunner.text.words import clock
from netrunner.ui.tui.appearance import glyph
from netrunner.ui.tui.panes.race_banner import gap_span
from netrunner.ui.tui.rows import Block, Row, Span, eighths

_MEDALS = {
    "author": ("★★★", "accent"),
    "gold": ("●●●", "prize"),
    "silver": ("●●○", "bright"),
    "bronze": ("●○○", "warn"),
    None: ("○○○", "frame"),
}
_AXIS = 7


def split_rows(replay: Replay, standing: Standing, *, with_ghost: bool) -> Block:
    """For each split: its name, its time, the gap to your best, its segment, the best segment, the gap to the ghost."""
    rows: Block = []
    for lap in pacing.laps(replay, standing):
        record = Span(f"{glyph('prize')} {clock(lap.length_ms or 0)}", "prize")
        times = _time(lap.at_ms, "bright"), _against(lap.at_ms, lap.best_ms)
        segments = record if lap.is_best_segment else _time(lap.length_ms), _time(lap.best_length_ms, "dim")
        rows.append((Span(lap.name), *times, *segments, *([_against(lap.at_ms, lap.ghost_ms)] if with_ghost else [])))
    return rows


def split_gaps(replay: Replay, other: Replay) -> Row:
    others = splits.times(other.splits.all)
    return tuple(_against(each.at_ms, others.get(each.name)) for each in replay.splits.all)


def _time(ms: int | None, ink: str = "") -> Span:
    return Span("–", "dim") if ms is None else Span(clock(ms), ink)


def _against(at_ms: int | None, other_ms: int | None) -> Span:
    return _time(None) if at_ms is None or other_ms is None else gap_span(at_ms, other_ms)


def medal_mark(medal: Medal | None) -> Span:
    return Span(*_MEDALS[medal])


def medal_rows(times: Times, best_ms: int | None) -> Block:
    """Each medal with its time. Those that your best has earned are lit."""
    rows: Block = []
    for name, most_ms in times.items():
        is_held = best_ms is not None and (most_ms is None or best_ms <= most_ms)
        time = Span("any win".rjust(10), "dim") if most_ms is None else Span(f"{clock(most_ms):>10}", "bright")
        rows.append((medal_mark(name), Span(f" {name:<6}"), time, Span("      held" * is_held, "good")))
    return rows


def bests(standing: Standing) -> Block:
    rows: Block = [(Span(f"{'Your best':<10}{'blind':>10}{'routed':>10}", "heading"),)]
    for category in CATEGORIES:
        times = (standing.best(category, blind=is_blind) for is_blind in (True, False))
        rows.append((Span(f"{category:<10}", "dim"), *(_result_time(each, 10) for each in times)))
    return rows


def leader_rows(standing: Standing, category: str) -> Block:
    """For each racer: blind or routed, which are ranked apart; place; time; whether it was clean; name."""
    return [
        (
            Span("" if place > 1 else "blind" if is_blind else "routed", "dim"),
            Span(str(place), "dim"),
            _time(each.ranked_ms, "bright"),
            Span("clean" if each.clean else "", "good"),
            Span(each.who, "accent" if each.is_own else ""),
        )
        for is_blind in (True, False)
        for place, each in enumerate(standing.table(category, blind=is_blind), start=1)
    ]


def history(standing: Standing, width: int, height: int) -> Block:
    """A bar for each of your latest runs, the faster the shorter. Under it, a mark for a new best or a loss."""
    if all(each.ranked_ms is None for each in standing.own):
        return [(Span("×" * min(len(standing.own), width // 2), "danger"), Span(" No finish to plot yet.", "dim"))]
    best_ms, runs = None, list[tuple[int, Span]]()
    for each in standing.own:
        is_best = each.ranked_ms is not None and (best_ms is None or each.ranked_ms < best_ms)
        best_ms = each.ranked_ms if is_best else best_ms
        mark = Span("★", "prize") if is_best else Span(" ", "wire") if each.ranked_ms else Span("×", "danger")
        runs.append((each.ranked_ms or 0, mark))
    pitch = max(1, min(4, (width - _AXIS) // max(1, len(runs))))
    runs, levels, bar = runs[-((width - _AXIS) // pitch) :], height - 1, max(1, pitch - 1)
    most_ms = max((time_ms for time_ms, _ in runs), default=0)
    rows: Block = []
    for level in reversed(range(levels)):
        label = {0: "0", levels - 1: f"{most_ms / 1000:.0f} s"}.get(level, "")
        bars = (
            Span((eighths(ms / (most_ms or 1) * levels - level) * bar).ljust(pitch), mark.ink if ms else "")
            for ms, mark in runs
        )
        rows.append((Span(f"{label:>{_AXIS - 2}} ", "dim"), Span("│", "wire"), *bars))
    return [*rows, (Span(" " * _AXIS), *(Span(mark.text.ljust(pitch), mark.ink) for _, mark in runs))]


def _result_time(result: Result | None, width: int) -> Span:
    time = _time(result.ranked_ms or None if result else None, "bright")
    return Span(time.text.rjust(width), time.ink)
