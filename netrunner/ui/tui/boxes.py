"""Blocks of rows put together: side by side, in boxes, and as lists that scroll."""

from collections.abc import Hashable, Iterable, Sequence
from typing import TypeAlias, TypeVar

from netrunner.ui.tui.rows import Block, Row, Span, centred, fit, inked, text_row, width_of

T = TypeVar("T")
Text: TypeAlias = Row | str


def indented(rows: Iterable[Row]) -> Block:
    return [(Span(" "), *row) for row in rows]


def selectable(row: Iterable[Span], hit: Hashable, picked: Hashable) -> Row:
    """A row of a list: a click on it means `hit`, and it is highlighted if that is what is picked."""
    return inked(row, "cursor" if hit == picked else "", hit)


def in_columns(cells: Block, count: int) -> Block:
    return [sum(cells[start : start + count], ()) for start in range(0, len(cells), count)]


def in_the_middle(rows: Block, width: int, height: int) -> Block:
    return filled([()] * ((height - len(rows)) // 2) + [centred(row, width) for row in rows], width, height)


def more_arrows(shown: range, count: int) -> str:
    """Which ways a list can scroll."""
    return ("↑" if shown.start > 0 else "") + ("↓" if shown.stop < count else "")


def more_marks(shown: range, count: int) -> str:
    return f"more {arrows}" if (arrows := more_arrows(shown, count)) else ""


def filled(rows: Sequence[Sequence[Span]], width: int, height: int) -> Block:
    return [fit(row, width) for row in rows[:height]] + [fit((), width)] * (height - len(rows))


def beside(*blocks: Block) -> Block:
    return [sum(rows, ()) for rows in zip(*blocks, strict=True)]


def rule(left: Sequence[Span], right: Sequence[Span], width: int, ink: str = "frame") -> Row:
    """A line with a caption set into each end. The right one goes if both do not fit."""

    def set_in(caption: Sequence[Span]) -> Row:
        return (Span(" "), *caption, Span(" ")) if caption else ()

    start = (Span("─", ink), *set_in(fit(left, width - 3) if width_of(left) > width - 3 else left))
    end = (*set_in(right), Span("─", ink))
    gap = width - width_of(start) - width_of(end)
    return (*start, Span("─" * gap, ink), *end) if gap >= 0 else (*start, Span("─" * (width - width_of(start)), ink))


MARK = Span("▸", "accent")


def boxed(
    rows: Block, width: int, height: int, title: Text, *, focused: bool = False, corner: Text = "", foot: Text = ""
) -> Block:
    """A title that is a plain string is bright, and a corner or a foot that is one is dim."""
    title, corner, foot = _as_row(title, "bright"), _as_row(corner, "dim"), _as_row(foot, "dim")
    ink = "accent" if focused else "frame"
    side = Span("│", ink)
    # A title with tabs brings its own mark.
    marked = (MARK, *title) if focused and MARK not in title else title
    return [
        (Span("╭", ink), *rule(marked, corner, width - 2, ink), Span("╮", ink)),
        *((side, *row, side) for row in filled(rows, width - 2, height - 2)),
        (Span("╰", ink), *rule(foot, (), width - 2, ink), Span("╯", ink)),
    ]


def _as_row(text: Text, ink: str) -> Row:
    return text_row(text, ink) if isinstance(text, str) else text


def list_box(
    lines: Sequence[tuple[Hashable, Row]], picked: Hashable, width: int, height: int, title: str, foot: str = ""
) -> Block:
    """A list that scrolls to keep the picked line in sight. Each line has what a click means: None for a heading."""
    shown = window(len(lines), next((place for place, (hit, _) in enumerate(lines) if hit == picked), 0), height - 2)
    rows = [selectable(fit(row, width - 2), hit, picked) for hit, row in lines[shown.start : shown.stop]]
    return boxed(rows, width, height, title, focused=True, corner=more_marks(shown, len(lines)), foot=foot)


def cycled(values: Sequence[T], current: T, step: int) -> T:
    """The value `step` places after the current one, wrapping round."""
    return values[(values.index(current) + step) % len(values)]


def window(count: int, focus: int, height: int) -> range:
    """Which of `count` rows to show, so that row `focus` is among them, with those after it in preference."""
    start = max(0, min(focus - height // 2, count - height))
    return range(start, min(count, start + height))


LEAVING = ("quit", "cancel")
