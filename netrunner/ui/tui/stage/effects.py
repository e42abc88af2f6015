"""Brief effects. Each passes over rows that are already drawn, so no key ever waits for one."""

from collections.abc import Callable
from math import hypot, sin, sqrt
from typing import TypeAlias

from rich.cells import cell_len

from netrunner.ui.tui.panes.big_letters import large
from netrunner.ui.tui.rows import Block, Row, Span, centred, cut, inked, set_into, text_of, width_of
from netrunner.ui.tui.stage.grid import Point
from netrunner.ui.tui.stage.picture import Picture
from netrunner.ui.tui.stage.wires import Ends
from netrunner.ui.tui.targets import Target

Effect: TypeAlias = Callable[[Block, Picture, float], Block]
"""Redraws the stage's rows, given the share of its time that has gone."""
_RING, _TALL, _TRAIL = 3, 2, 4
"""A cell is `_TALL` times as tall as it is wide."""
_RUBBLE = "▓▒░ "
_BEAT = ("  ╭╮  ", "──╯│╭─", "   ╰╯ ")
_BEATS_AT = (0.04, 0.16, 0.34)
_ROLL_WIDTH, _ROLL_LANDS_AT = 20, 0.45


def pulse(ends: Ends, rows: Block, picture: Picture, share: float) -> Block:
    """A spark runs down a wire."""
    cells = picture.wires.get(ends, ())[1:-1]
    head = min(len(cells) - 1, int(share * len(cells)))
    for place in range(max(0, head - _TRAIL), head + 1):
        letter = "●" if place == head else picture.grid.letter_at(*cells[place])
        rows = _put(rows, picture, cells[place], (Span(letter, "prize"),))
    return rows


def crumble(target: Target, rows: Block, picture: Picture, share: float) -> Block:
    """A chip falls to rubble, each cell at its own time."""
    spot = picture.spots.get(target)
    for y in range(spot.y, spot.bottom) if spot else ():
        assert spot is not None
        ages = (share * 6 - (7 * x + 3 * y) % 3 for x in range(spot.width))
        rubble = "".join(_RUBBLE[max(0, min(len(_RUBBLE) - 1, int(age)))] for age in ages)
        rows = _put(rows, picture, (spot.x, y), (Span(rubble, "room good"),))
    return rows


def roll(label: str, odds: float, has_hit: bool, rows: Block, _picture: Picture, share: float) -> Block:
    """A needle swings over the odds, and comes to rest on the side where the roll fell."""
    hits, settled = max(1, min(_ROLL_WIDTH - 1, round(odds * _ROLL_WIDTH))), min(1, share / _ROLL_LANDS_AT)
    rest = hits / 2 if has_hit else (hits + _ROLL_WIDTH) / 2
    needle = max(0, min(_ROLL_WIDTH - 1, int(rest + (1 - settled) * _ROLL_WIDTH * sin(9 * settled + 1) / 2)))
    bar = set_into((Span("━" * hits, "good"), Span("─" * (_ROLL_WIDTH - hits), "risk")), needle, (Span("█", "bright"),))
    verdict = (
        Span("  ...  ", "dim") if settled < 1 else Span("  HIT  ", "friend") if has_hit else Span(" MISS! ", "alarm")
    )
    row = inked((Span(f" {label} ", "bright"), *bar, Span(" "), verdict), "bar")
    return [*rows[:-1], set_into(rows[-1], max(0, (width_of(rows[-1]) - width_of(row)) // 2), row)]


def ribbon(text: str, ink: str, rows: Block, _picture: Picture, share: float) -> Block:
    """A band of text that opens from the middle of the top row, where it hides only titles."""
    width, words = width_of(rows[0]), " ".join(text.upper())
    size = max(cell_len(words) + 4, round(width * min(1, share * 3)))
    return [set_into(rows[0], (width - size) // 2, (Span(words.center(size), ink),)), *rows[1:]]


def ring(rows: Block, picture: Picture, share: float) -> Block:
    """The stage comes out of the dark, behind a ring that widens from the player."""
    width, (x, y) = picture.window.width, picture.you or picture.window[:2]
    x, y = x - picture.window.x, y - picture.window.y
    radius = share * hypot(max(x, width - x), _TALL * max(y, len(rows) - y))
    lit: Block = []
    for place, row in enumerate(rows):
        outer, inner = (round(sqrt(max(0, each**2 - (_TALL * (place - y)) ** 2))) for each in (radius + _RING, radius))
        ringed = _reinked(_reinked(row, x - outer, x - inner, "cursor"), x + inner, x + outer, "cursor")
        lit.append(_reinked(_reinked(ringed, 0, x - outer, "frame"), x + outer, width, "frame"))
    return lit


def shutters(word: str, rows: Block, picture: Picture, share: float) -> Block:
    """Shutters close from above and below, on a word in large letters."""
    width, shut = picture.window.width, round(len(rows) * min(0.5, share * 2) + 0.4)
    slat: Row = (Span("━" * width, "chip-danger"),)
    closed = [slat if min(y, len(rows) - 1 - y) < shut else row for y, row in enumerate(rows)]
    if 2 * shut >= len(rows):
        letters = [(), *large(word, ""), ()]
        top = max(0, (len(rows) - len(letters)) // 2)
        closed[top : top + len(letters)] = [inked(centred(row, width), "alarm") for row in letters]
    return closed[: len(rows)]


def gleam(rows: Block, picture: Picture, share: float) -> Block:
    """A diagonal band of light crosses the stage."""
    edge = round(share * (picture.window.width + _TALL * len(rows) + 2 * _RING))
    return [_reinked(row, edge - _TALL * y - 2 * _RING, edge - _TALL * y, "gleam") for y, row in enumerate(rows)]


def flatline(rows: Block, picture: Picture, share: float) -> Block:
    """The stage goes dark, and a pulse falters and stops."""
    width = picture.window.width
    dark = [_reinked(row, 0, width, "frame") for row in rows]
    for y, beat in zip(range(max(0, len(rows) // 2 - 1), len(rows)), _BEAT, strict=False):
        line = beat[0] * width
        for at in (round(each * width) for each in _BEATS_AT):
            line = line[:at] + beat + line[at + len(beat) :]
        dark[y] = (Span(line[: round(width * min(1, share * 1.25))].ljust(width), "danger"),)
    return dark


def _put(rows: Block, picture: Picture, point: Point, piece: Row) -> Block:
    if not picture.window.holds(point):
        return rows
    x, y = point[0] - picture.window.x, point[1] - picture.window.y
    return [*rows[:y], set_into(rows[y], x, piece), *rows[y + 1 :]]


def _reinked(row: Row, start: int, stop: int, ink: str) -> Row:
    if stop <= (start := max(0, start)):
        return row
    left, rest = cut(row, start)
    middle, right = cut(rest, stop - start)
    return *left, Span(text_of(middle), ink), *right
