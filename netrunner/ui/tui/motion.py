"""Brief animations. Each passes over a page that is already drawn, so no key ever waits for one."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby, pairwise
from math import hypot, sqrt
from typing import NamedTuple

from netrunner.protocol.events import Outcome
from netrunner.protocol.routes import neighbours
from netrunner.protocol.view import TraceView, View
from netrunner.text.narration import NarratedEvent
from netrunner.ui.tui.cursor import Target
from netrunner.ui.tui.rows import Block, Row, Span, cut, set_into, text_of, width_of

FRAME_S = 1 / 25
_NOTICE_ROW, _PULSE, _RING, _TALL = 1, 3, 3, 2
"""A cell is `_TALL` times as tall as it is wide."""
_BEAT = ("  ╭╮  ", "──╯│╭─", "   ╰╯ ")
_BEATS_AT = (0.04, 0.16, 0.34)


class Animation(NamedTuple):
    seconds: float
    frame: Callable[[Block, float], Block]
    """Redraws the page's rows, given the share of the time that has gone."""


def _ribbon(text: str, ink: str, rows: Block, share: float) -> Block:
    """A band of text that opens from the middle of the panes' top edge, where it hides only their titles."""
    width = width_of(rows[_NOTICE_ROW])
    words = " ".join(text.upper())
    size = max(len(words) + 4, round(width * min(1, share * 3)))
    band = set_into(rows[_NOTICE_ROW], (width - size) // 2, (Span(words.center(size), ink),))
    return [*rows[:_NOTICE_ROW], band, *rows[_NOTICE_ROW + 1 :]]


def _red_frames(rows: Block, _share: float) -> Block:
    """The frames of the panes stay red for the whole time, so that nothing strobes."""
    return [tuple(span._replace(ink="danger") if _is_frame(span) else span for span in row) for row in rows]


def _pulse(is_wire: Callable[[Span], bool], rows: Block, share: float, *, leftward: bool = False) -> Block:
    """A spot of light runs along each of the chosen wires."""

    def lit(row: Row) -> Row:
        for start, stop in _bridged(_runs(row, is_wire)):
            size = max(1, min(_PULSE, (stop - start) // 2))
            at = start + round((1 - share if leftward else share) * (stop - start - size))
            row = _reinked(row, at, at + size, "alarm")
        return row

    return [lit(row) if any(map(is_wire, row)) else row for row in rows]


def _ring(rows: Block, share: float) -> Block:
    """The page comes out of the dark, behind a ring that widens from the player's glyph."""
    width = width_of(rows[0])
    x, y = next(((x, y) for y, row in enumerate(rows) for x, _ in _runs(row, lambda span: span.ink == "you")), (0, 0))
    radius = share * hypot(max(x, width - x), _TALL * max(y, len(rows) - y))
    lit: Block = []
    for place, row in enumerate(rows):
        rise = _TALL * (place - y)
        outer, inner = (round(sqrt(max(0, each**2 - rise**2))) for each in (radius + _RING, radius))
        ringed = _reinked(_reinked(row, x - outer, x - inner, "cursor"), x + inner, x + outer, "cursor")
        lit.append(_reinked(_reinked(ringed, 0, x - outer, "frame"), x + outer, width, "frame"))
    return lit


def _gleam(rows: Block, share: float) -> Block:
    """A diagonal band of light crosses the page."""
    edge = round(share * (width_of(rows[0]) + _TALL * len(rows)))
    return [_reinked(row, edge - _TALL * y - 2 * _RING, edge - _TALL * y, "gleam") for y, row in enumerate(rows)]


def _flatline(rows: Block, share: float) -> Block:
    """The page goes dark, and where the verdict will stand a pulse falters and stops."""
    width = width_of(rows[0])
    places = [y for y, row in enumerate(rows) if any("banner" in span.ink for span in row)]
    dark = [_reinked(row, 0, width, "frame") for row in rows]
    for y, beat in zip(places, _BEAT, strict=False):
        line = beat[0] * width
        for at in (round(each * width) for each in _BEATS_AT):
            line = line[:at] + beat + line[at + len(beat) :]
        dark[y] = (Span(line[: round(width * min(1, share * 1.25))].ljust(width), "danger"),)
    return dark


def _runs(row: Row, is_wanted: Callable[[Span], bool]) -> Iterator[tuple[int, int]]:
    column = 0
    for applies, spans in groupby(row, key=is_wanted):
        start, column = column, column + width_of(spans)
        if applies:
            yield start, column


def _bridged(runs: Iterator[tuple[int, int]]) -> list[tuple[int, int]]:
    """Joins runs that are one cell apart, since a wire continues through a system's glyph."""
    wires: list[tuple[int, int]] = []
    for start, stop in runs:
        wires.append((wires.pop()[0] if wires and start - wires[-1][1] <= 1 else start, stop))
    return wires


def _reinked(row: Row, start: int, stop: int, ink: str) -> Row:
    if stop <= (start := max(0, start)):
        return row
    left, rest = cut(row, start)
    middle, right = cut(rest, stop - start)
    return *left, Span(text_of(middle), ink), *right


_BLINK_S, _BRIEF_S, _MOMENT_S, _FLATLINE_S = 0.3, 0.45, 0.8, 1.6
_FIRING = ("barks", "alarm", "trace-starts", "winds-up")


def hops_left(view: View, trace: TraceView) -> int:
    """How many hops the Trace is from home."""
    hops = sum(dict(neighbours(view, this))[that] for this, that in pairwise(trace.path[trace.step :]))
    return max(1, hops - trace.hop)


def for_jacking_in() -> list[Animation]:
    return [Animation(_BRIEF_S, _ring), Animation(_MOMENT_S, partial(_ribbon, "jacked in", "cursor"))]


def for_ending(outcome: Outcome) -> list[Animation]:
    if outcome.result == "flatlined":
        return [Animation(_FLATLINE_S, _flatline)]
    if outcome.result == "arrested":
        return [Animation(_MOMENT_S, _red_frames)]
    return [Animation(_MOMENT_S, _gleam)] if outcome.result == "won" else []


def for_turn(before: View, after: View, news: Sequence[NarratedEvent]) -> Iterator[Animation]:
    kinds = {told.kind for told in news}
    if fired := {(told.facts.get("system", after.at), told.facts.get("ice")) for told in news if told.kind in _FIRING}:

        def is_fired(span: Span) -> bool:
            return isinstance(span.hit, Target) and (span.hit.system, span.hit.name) in fired

        yield Animation(_BRIEF_S, partial(_pulse, is_fired))
    was, now = (min((hops_left(view, each) for each in view.traces), default=None) for view in (before, after))
    if now is not None and now != was:
        yield Animation(_BRIEF_S, partial(_pulse, lambda span: "traced" in span.ink, leftward=True))
    is_last_hop = now == 1 and was != 1 and not after.located
    warnings = {"located": "located" in kinds, "one hop from home": is_last_hop, "alarm": "alarm" in kinds}
    if words := next((words for words, holds in warnings.items() if holds), None):
        yield Animation(_BLINK_S, _red_frames)
        yield Animation(_MOMENT_S, partial(_ribbon, words, "alarm"))


def _is_frame(span: Span) -> bool:
    return span.ink in ("frame", "accent") and span.text[:1] in "╭╮╰╯│─"
