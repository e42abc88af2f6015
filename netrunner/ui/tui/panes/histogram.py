"""A result among the times of a field of bots."""

from collections import Counter
from collections.abc import Sequence

from netrunner.session.racing.authors import NO_FINISH
from netrunner.ui.tui.rows import Block, Row, Span, eighths, fit, set_into

_PITCH, _WIDEST_PITCH, _LABEL_WIDTH, _TAIL_WIDTH = 3, 5, 7, 11
_STEPS_MS = (100, 250, 500, 1000, 2000, 3000, 5000, 10_000, 20_000, 60_000)
_SPREAD = 4
"""The scale runs to so many times the fastest time, or to yours. Slower bots share one bar."""
_LEAST_BAR = 0.13
_YOU = "▲ you"


def histogram(field: Sequence[int], own_ms: int | None, width: int, height: int) -> Block:
    """A bar for each stretch of time, with yours lit, and then those that were slower still or lost."""
    wins, room, levels = [ms for ms in field if ms != NO_FINISH], max(1, (width - _TAIL_WIDTH) // _PITCH), height - 2
    times = [*wins, *filter(None, [own_ms])] or [0]
    least_ms, most_ms = min(times), max(own_ms or 0, min(max(times), _SPREAD * min(times)))
    step_ms = next((step for step in _STEPS_MS if most_ms // step - least_ms // step < room), most_ms + 1)
    bins, counts = range(least_ms // step_ms, most_ms // step_ms + 1), Counter(ms // step_ms for ms in wins)
    pitch = max(_PITCH, min(_WIDEST_PITCH, (width - _TAIL_WIDTH) // len(bins)))
    own_bin = None if own_ms is None else own_ms // step_ms
    bars = [(counts[each], pitch - 1, "accent" if each == own_bin else "dim") for each in bins]
    slower, lost = sum(ms // step_ms > bins[-1] for ms in wins), len(field) - len(wins)
    bars += [(0, 0, ""), (slower, 4, "dim"), (lost, 4, "danger")]
    scale = levels / max(1, *(count for count, _, _ in bars))
    rows: Block = [
        tuple(
            Span(eighths(max(count * scale, _LEAST_BAR * bool(count)) - level) * size + " ", ink)
            for count, size, ink in bars
        )
        for level in reversed(range(levels))
    ]
    plot_width = pitch * len(bins)
    axis = (Span("─" * (plot_width - 1) + "  ──── ────", "wire"),)
    column = plot_width + _TAIL_WIDTH - 4 if own_bin is None else bins.index(own_bin) * pitch + (pitch - 2) // 2
    return [*rows, _marked(axis, column, width), (Span(f"{_scale(bins, step_ms, pitch)} more lost", "dim"),)]


def _marked(axis: Row, column: int, width: int) -> Row:
    label = _YOU if column + len(_YOU) <= width else "you ▲"
    return set_into(fit(axis, width), column - label.index("▲"), (Span(label, "accent"),))


def _scale(bins: range, step_ms: int, pitch: int) -> str:
    every, width = -(-_LABEL_WIDTH // pitch), pitch * len(bins)
    starts = bins[: max(1, len(bins) - every + 1) : every]
    return "".join(f"{each * step_ms / 1000:g} s".ljust(pitch * every) for each in starts).ljust(width)[:width]
