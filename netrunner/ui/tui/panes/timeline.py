"""The timeline: a chart of what is coming, and of how many of the player's moves fit before it."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise

from rich.cells import cell_len

from netrunner.text.words import seconds
from netrunner.ui.tui.appearance import appearance
from netrunner.ui.tui.panes.lanes import Lane, Mark
from netrunner.ui.tui.rows import Block, Row, Span, first_fitting, padded, set_into

_LEAST_NAME, _LEAST_SPAN_MS = 8, 2000
_SHARES = (0.75, 0.45, 0.2, 0)
"""How much of the width true proportion may take. Bars are stretched beyond it to hold their labels."""
_MOST_MARKS = 14
_TRACK = "·"


class _Scale:
    """Time to columns. It keeps the order of events, and their proportions as far as the labels allow."""

    def __init__(self, lanes: Sequence[Lane], columns_per_ms: float) -> None:
        self._columns_per_ms, self._times, self._columns = columns_per_ms, [0], [0]
        ends = [0] * len(lanes)
        for in_ms in sorted({mark.in_ms for lane in lanes for mark in lane.marks}):
            sizes = [sum(cell_len(_label(mark)) + 1 for mark in lane.marks if mark.in_ms == in_ms) for lane in lanes]
            needed = max(end + size for end, size in zip(ends, sizes, strict=True))
            column = max(needed, self._columns[-1] + 1, round(in_ms * columns_per_ms))
            ends = [column if size else end for end, size in zip(ends, sizes, strict=True)]
            self._times.append(in_ms)
            self._columns.append(column)
        remark = min(map(cell_len, lanes[0].remarks), default=0)
        self.width = max(self._columns[-1], ends[0] + remark + 1 if lanes[0].moves or len(lanes) > 1 else 0)

    def column(self, in_ms: int) -> int:
        place = bisect_left(self._times, in_ms, lo=1)
        if place == len(self._times):
            return self._columns[-1] + round((in_ms - self._times[-1]) * self._columns_per_ms)
        (start_ms, end_ms), (start, end) = self._times[place - 1 : place + 1], self._columns[place - 1 : place + 1]
        return start + (end - start) * (in_ms - start_ms) // (end_ms - start_ms) if end_ms > start_ms else end


def draw_timeline(lanes: list[Lane], width: int, most_lanes: int) -> Block:
    if len(lanes) > most_lanes:
        lanes = [*lanes[: most_lanes - 1], _merged(lanes[most_lanes - 1 :])]
    margin = 2 + max(_LEAST_NAME, *(cell_len(lane.name) for lane in lanes))
    lanes, scale = _fitted(lanes, width - margin)
    return [(Span(padded(f" {lane.name}", margin), lane.ink), *_bars(lane, scale, width - margin)) for lane in lanes]


def _merged(lanes: list[Lane]) -> Lane:
    marks = [
        mark._replace(label=f"{lane.name}: {mark.label}") if lane.is_named else mark
        for lane in lanes
        for mark in lane.marks
    ]
    return Lane("Also", "dim", marks)


def _fitted(lanes: list[Lane], width: int) -> tuple[list[Lane], _Scale]:
    """Leaves off the least important marks, the latest first, until the rest fit."""
    marks = sorted((mark for lane in lanes for mark in lane.marks), key=lambda mark: (-mark.weight, mark.in_ms))
    del marks[_MOST_MARKS:]
    while True:
        kept = [
            Lane(lane.name, lane.ink, sorted(each for each in lane.marks if each in marks), lane.moves, lane.remarks)
            for lane in lanes
        ]
        span_ms = max(_LEAST_SPAN_MS, *(mark.in_ms for mark in marks), 0)
        scales = (_Scale(kept, share * width / span_ms) for share in _SHARES)
        if scale := next((each for each in scales if each.width <= width or not marks), None):
            return [lane for lane in kept if lane.marks or lane is kept[0]], scale
        marks.pop()


def _label(mark: Mark) -> str:
    return f" {mark.label} {seconds(mark.in_ms)} "


def _bars(lane: Lane, scale: _Scale, width: int) -> Row:
    spans, x = list[Span](), 0
    for place, mark in enumerate(lane.marks):
        sharing = sum(cell_len(_label(each)) + 1 for each in lane.marks[place + 1 :] if each.in_ms == mark.in_ms)
        end = scale.column(mark.in_ms) - sharing
        spans += _bar(mark, end - x - 1), Span(" ")
        x = end
    row = (*spans, Span(_TRACK * (width - x), "frame"))
    columns = [max(x, scale.column(in_ms)) for in_ms in lane.moves]
    for shown in (columns if all(left + 1 < right for left, right in pairwise(columns)) else [], []):
        start = shown[-1] + 2 if shown else x - bool(x)
        texts = lane.remarks[:-1] if shown else lane.remarks
        if remark := first_fitting(
            ((Span(f" {text} ", "" if len(lane.remarks) > 1 else "dim"),) for text in texts if text), width - start
        ):
            for number, column in enumerate(shown, start=1):
                row = set_into(row, column, (Span(str(number), "chip-accent"),))
            return set_into(row, start, remark)
    return row


def _bar(mark: Mark, width: int) -> Span:
    """Its label at its start, and its time at the end, where it lands."""
    time = f"{seconds(mark.in_ms)} "
    if appearance().palette.has_tints or not mark.ink.startswith("chip"):
        return Span(padded(f" {mark.label} ", width - len(time)) + time, mark.ink)
    return Span(f"[{mark.label} {'─' * (width - cell_len(_label(mark)))}{time[:-1]}]", mark.ink)
