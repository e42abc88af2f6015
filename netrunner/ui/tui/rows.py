"""Rows of styled text: measuring, cutting, joining and wrapping them. Text is never read as markup."""

import textwrap
from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias, TypeVar

from rich.cells import cell_len, chop_cells, set_cell_size, split_text

T = TypeVar("T")


class Span(NamedTuple):
    text: str
    ink: str = ""
    """The names of its styles in `assets/screen.toml`, with spaces between."""
    hit: Hashable = None
    """What a click on it means."""


Row: TypeAlias = tuple[Span, ...]
Block: TypeAlias = list[Row]


def text_of(row: Iterable[Span]) -> str:
    return "".join([span.text for span in row])


def width_of(row: Iterable[Span]) -> int:
    return cell_len(text_of(row))


def text_row(text: str, ink: str = "") -> Row:
    """A row of one span, or an empty row for no text."""
    return (Span(text, ink),) if text else ()


def fit(row: Sequence[Span], width: int, ink: str = "") -> Row:
    """Exactly `width` cells: padded, or cut short with an ellipsis."""
    spare = width - width_of(row)
    if spare >= 0:
        return (*row, Span(" " * spare, ink)) if spare else tuple(row)
    kept, room = [], width - 1
    for span in row:
        size = cell_len(span.text)
        if size > room:
            kept.append(span._replace(text=set_cell_size(span.text, room) + "…"))
            break
        kept.append(span)
        room -= size
    return tuple(kept) if width else ()


def spread(left: Sequence[Span], right: Sequence[Span], width: int) -> Row:
    """One part at each end. The left one is cut short if both do not fit."""
    return (*fit(left, max(0, width - width_of(right))), *right)


def centred(row: Sequence[Span], width: int) -> Row:
    return fit((Span(" " * max(0, (width - width_of(row)) // 2)), *row), width)


def inked(row: Iterable[Span], ink: str = "", hit: Hashable = None) -> Row:
    return tuple([Span(text, f"{own} {ink}".strip(), hit if held is None else held) for text, own, held in row])


def joined(parts: Iterable[Sequence[Span]], between: str = " · ") -> Row:
    return tuple(span for part in parts for span in (Span(between, "dim"), *part))[1:]


def flowed(spans: Iterable[Span], width: int) -> Block:
    """Joins spans with dots into as few rows as they need, never breaking one."""
    rows: Block = []
    for span in (each for each in spans if each.text):
        if rows and width_of(longer := joined([rows[-1], [span]])) <= width:
            rows[-1] = longer
        else:
            rows.append((span,))
    return rows


def lines_of(text: str, width: int) -> list[str]:
    return list(_lines_of(text, width))


@lru_cache(maxsize=2048)
def _lines_of(text: str, width: int) -> tuple[str, ...]:
    lines = [
        line
        for paragraph in text.split("\n")
        for line in textwrap.wrap(paragraph, width, break_on_hyphens=False) or [""]
    ]
    return tuple(part for line in lines for part in (chop_cells(line, width) if cell_len(line) > width else [line]))


def wrapped(text: str, width: int, ink: str = "") -> Block:
    return [(Span(line, ink),) for line in lines_of(text, width)]


def padded(text: str, width: int) -> str:
    return text + " " * (width - cell_len(text))


def cut(row: Row, column: int) -> tuple[Row, Row]:
    for place, span in enumerate(row):
        if column <= 0:
            return row[:place], row[place:]
        if (size := cell_len(span.text)) > column:
            left, right = split_text(span.text, column)
            return (*row[:place], span._replace(text=left)), (span._replace(text=right), *row[place + 1 :])
        column -= size
    return row, ()


def set_into(row: Row, column: int, piece: Row) -> Row:
    left, rest = cut(row, column)
    return *left, *piece, *cut(rest, width_of(piece))[1]


def eighths(share: float) -> str:
    """One cell of a bar, that much full."""
    return " ▁▂▃▄▅▆▇█"[max(0, min(8, round(8 * share)))]


def first_fitting(rows: Iterable[Sequence[Span]], width: int) -> Row:
    """The first of some wordings that fits whole; an empty row if none does."""
    return next((tuple(row) for row in rows if width_of(row) <= width), ())


def indented(rows: Iterable[Row]) -> Block:
    return [(Span(" "), *row) for row in rows]


def filled(rows: Sequence[Sequence[Span]], width: int, height: int) -> Block:
    return [fit(row, width) for row in rows[:height]] + [fit((), width)] * (height - len(rows))


def beside(*blocks: Block) -> Block:
    return [sum(rows, ()) for rows in zip(*blocks, strict=True)]


def cycled(values: Sequence[T], current: T, step: int) -> T:
    """The value `step` places after the current one, wrapping round."""
    return values[(values.index(current) + step) % len(values)]


def window(count: int, focus: int, height: int) -> range:
    """Which of `count` rows to show, so that row `focus` is among them, with those after it in preference."""
    start = max(0, min(focus - height // 2, count - height))
    return range(start, min(count, start + height))


class Press(NamedTuple):
    """A click that stands for a key."""

    command: str
