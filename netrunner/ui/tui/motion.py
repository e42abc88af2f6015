"""Brief motion. Each effect passes over a page that is already drawn, so no key ever waits for one."""

from collections.abc import Callable, Iterator
from itertools import groupby
from math import hypot, sqrt
from typing import NamedTuple

from netrunner.ui.tui.rows import Block, Row, Span, cut, set_into, width_of

FRAME_S = 1 / 25
_NOTICE_ROW, _PULSE, _RING, _TALL = 1, 3, 3, 2
"""A cell is `_TALL` times as tall as it is wide."""
_BEAT = ("  ╭╮  ", "──╯│╭─", "   ╰╯ ")
_BEATS_AT = (0.04, 0.16, 0.34)


class Effect(NamedTuple):
    seconds: float
    frame: Callable[[Block, float], Block]
    """Given the rows, and the share of its time that has gone."""


def ribbon(text: str, ink: str, seconds: float) -> Effect:
    """It opens from the middle of the panes' top edge, where it hides only their titles."""

    def frame(rows: Block, share: float) -> Block:
        width = width_of(rows[_NOTICE_ROW])
        words = " ".join(text.upper())
        size = max(len(words) + 4, round(width * min(1, share * 3)))
        band = set_into(rows[_NOTICE_ROW], (width - size) // 2, (Span(words.center(size), ink),))
        return [*rows[:_NOTICE_ROW], band, *rows[_NOTICE_ROW + 1 :]]

    return Effect(seconds, frame)


def flash(is_lit: Callable[[Span], bool], ink: str, seconds: float) -> Effect:
    """Once, never a strobe."""

    def frame(rows: Block, _share: float) -> Block:
        return [tuple(span._replace(ink=ink) if is_lit(span) else span for span in row) for row in rows]

    return Effect(seconds, frame)


def pulse(is_wire: Callable[[Span], bool], ink: str, seconds: float, *, leftward: bool = False) -> Effect:
    def frame(rows: Block, share: float) -> Block:
        def lit(row: Row) -> Row:
            for start, stop in _bridged(_runs(row, is_wire)):
                size = max(1, min(_PULSE, (stop - start) // 2))
                at = start + round((1 - share if leftward else share) * (stop - start - size))
                row = _reinked(row, at, at + size, ink)
            return row

        return [lit(row) if any(map(is_wire, row)) else row for row in rows]

    return Effect(seconds, frame)


def ring(is_centre: Callable[[Span], bool], seconds: float) -> Effect:
    """The page comes out of the dark, behind a widening ring."""

    def frame(rows: Block, share: float) -> Block:
        width = width_of(rows[0])
        x, y = next(((x, y) for y, row in enumerate(rows) for x, _ in _runs(row, is_centre)), (0, 0))
        radius = share * hypot(max(x, width - x), _TALL * max(y, len(rows) - y))
        lit: Block = []
        for place, row in enumerate(rows):
            outer, inner = (
                round(sqrt(max(0, each**2 - (_TALL * (place - y)) ** 2))) for each in (radius + _RING, radius)
            )
            ringed = _reinked(_reinked(row, x - outer, x - inner, "cursor"), x + inner, x + outer, "cursor")
            lit.append(_reinked(_reinked(ringed, 0, x - outer, "frame"), x + outer, width, "frame"))
        return lit

    return Effect(seconds, frame)


def gleam(seconds: float) -> Effect:
    """A slant of light crosses the page."""

    def frame(rows: Block, share: float) -> Block:
        edge = round(share * (width_of(rows[0]) + _TALL * len(rows)))
        return [_reinked(row, edge - _TALL * y - 2 * _RING, edge - _TALL * y, "gleam") for y, row in enumerate(rows)]

    return Effect(seconds, frame)


def flatline(seconds: float) -> Effect:
    """The page goes dark, and where the verdict will stand a pulse falters and stops."""

    def frame(rows: Block, share: float) -> Block:
        width = width_of(rows[0])
        places = [y for y, row in enumerate(rows) if any("banner" in span.ink for span in row)]
        dark = [_reinked(row, 0, width, "frame") for row in rows]
        for y, beat in zip(places, _BEAT, strict=False):
            line = beat[0] * width
            for at in (round(each * width) for each in _BEATS_AT):
                line = line[:at] + beat + line[at + len(beat) :]
            dark[y] = (Span(line[: round(width * min(1, share * 1.25))].ljust(width), "danger"),)
        return dark

    return Effect(seconds, frame)


def _runs(row: Row, is_wanted: Callable[[Span], bool]) -> Iterator[tuple[int, int]]:
    column = 0
    for applies, spans in groupby(row, key=is_wanted):
        start, column = column, column + width_of(spans)
        if applies:
            yield start, column


def _bridged(runs: Iterator[tuple[int, int]]) -> list[tuple[int, int]]:
    """A wire goes on through the glyph of a system."""
    wires: list[tuple[int, int]] = []
    for start, stop in runs:
        wires.append((wires.pop()[0] if wires and start - wires[-1][1] <= 1 else start, stop))
    return wires


def _reinked(row: Row, start: int, stop: int, ink: str) -> Row:
    if stop <= (start := max(0, start)):
        return row
    left, rest = cut(row, start)
    middle, right = cut(rest, stop - start)
    return *left, Span("".join(span.text for span in middle), ink), *right
