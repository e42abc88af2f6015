"""A code's bests, its table, and a plot of your runs."""

from netrunner.challenge.results import Result
from netrunner.challenge.standings import CATEGORIES, Standing
from netrunner.narration.words import clock
from netrunner.play.medals import Medal
from netrunner.tui.rows import Block, Row, Span, fit

_MEDALS = {"gold": ("●●●", "prize"), "silver": ("●●○", "bright"), "bronze": ("●○○", "goal"), None: ("○○○", "frame")}
_AXIS = 7


def medal_mark(medal: Medal | None) -> Span:
    return Span(*_MEDALS[medal])


def bests(standing: Standing) -> Block:
    rows: Block = [(Span(f"{'Your best':<10}{'blind':>10}{'routed':>10}", "dim"),)]
    for category in CATEGORIES:
        times = (standing.best(category, blind=is_blind) for is_blind in (True, False))
        rows.append((Span(f"{category:<10}", "dim"), *(_time(each, 10) for each in times)))
    return rows


def table(standing: Standing, category: str, height: int) -> Block:
    """Blind and routed runs are ranked apart."""
    rows: Block = []
    for is_blind in (True, False):
        for place, each in enumerate(standing.table(category, blind=is_blind), start=1):
            kind = Span(f"{('blind' if is_blind else 'routed') * (place == 1):<7}{place:>2} ", "dim")
            who = fit((Span(each.who, "accent" if each.is_own else ""),), 17)
            rows.append((kind, *who, _time(each, 8), Span(" clean" * each.clean, "good")))
    return rows if len(rows) <= height else [*rows[: height - 1], (Span(f"and {len(rows) - height + 1} more", "dim"),)]


def history(standing: Standing, width: int, height: int) -> Block:
    """Your latest runs from left to right, the faster the lower. A new best is marked, and a loss lies on top."""
    runs, best_ms, marks = standing.own, None, []
    for each in runs:
        is_best = each.ranked_ms is not None and (best_ms is None or each.ranked_ms < best_ms)
        best_ms = each.ranked_ms if is_best else best_ms
        marks.append(Span("×", "danger") if each.ranked_ms is None else Span("★", "prize") if is_best else Span("•"))
    pitch = max(1, min(4, (width - _AXIS) // max(1, len(runs))))
    shown = list(zip(runs, marks, strict=True))[-((width - _AXIS) // pitch) :]
    times = [each.ranked_ms for each, _ in shown if each.ranked_ms]
    least, most, levels = min(times, default=0), max(times, default=0), height - 2

    def level_of(run: Result) -> int:
        return levels + 1 if run.ranked_ms is None else round(levels * (run.ranked_ms - least) / max(1, most - least))

    labels = {levels + 1: "lost", levels: f"{most / 1000:.1f}" * (most > least), 0: f"{least / 1000:.1f}" * bool(times)}
    rows: Block = []
    for level in reversed(range(height)):
        dots: Row = tuple(Span(f"{mark.text * (level_of(run) == level):>{pitch}}", mark.ink) for run, mark in shown)
        rows.append((Span(f"{labels.get(level, ''):>{_AXIS - 2}} ", "dim"), Span("│", "wire"), *dots))
    return rows


def _time(result: Result | None, width: int) -> Span:
    return (
        Span(f"{clock(result.ranked_ms):>{width}}", "bright")
        if result and result.ranked_ms
        else Span(f"{'–':>{width}}", "dim")
    )
