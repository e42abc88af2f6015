"""Two runs of one code, leg by leg."""

from collections.abc import Callable, Iterable
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from netrunner.session.review.comparing import WORTH_TELLING_MS, Comparison, Leg, Part
from netrunner.session.review.timing import WORTH_FLAGGING_MS
from netrunner.text.words import clock, seconds
from netrunner.ui.tui.bindings import UP_DOWN, Offer
from netrunner.ui.tui.navigation import Back
from netrunner.ui.tui.rows import Block, Row, Span, spread
from netrunner.ui.tui.screens.sheet_page import SheetPage
from netrunner.ui.tui.widgets.fitted import Fitted
from netrunner.ui.tui.widgets.table import Column, Table
from netrunner.ui.tui.widgets.titles import entitle

_WIDEST, _NAME, _FIGURES = 112, 26, 41


class ComparisonPage(SheetPage):
    kind = "comparison"
    DEFAULT_CSS = """
    ComparisonPage {
        Table { height: auto; max-height: 50%; }
        Horizontal { height: 1fr; }
        Fitted { width: 1fr; height: 100%; padding: 0 1; }
        #own { margin-right: 1; }
        &.-tall Horizontal { margin-top: 1; }
    }
    """

    def __init__(self, comparison: Comparison, go_to: Callable[[int], None]) -> None:
        """`go_to` takes the review underneath to the place of a decision."""
        super().__init__()
        self._comparison, self._go_to = comparison, go_to
        self._table = Table(cursor_type="row", classes="panel")
        self._own, self._other = Fitted("own", "panel"), Fitted("other", "panel")

    def body(self) -> ComposeResult:
        yield Vertical(self._table, Horizontal(self._own, self._other), id="sheet")

    def restyle(self) -> None:
        legs, bar = self._comparison.legs, min(_WIDEST, self.app.size.width) - _NAME - _FIGURES
        gaps = [abs(leg.gained_ms or 0) for leg in legs]
        picked = self._table.cursor_row if self._table.row_count else gaps.index(max(gaps))
        figures = (Column(each, 8) for each in ("This run", "Other", "Gained"))
        self._table.fill(
            [Column("Leg", _NAME, is_figure=False), *figures, Column("", bar, is_figure=False)],
            [_row(leg, max(*gaps, 1), bar) for leg in legs],
        )
        self._table.move_cursor(row=picked)
        entitle(self._table, self._comparison.summary.rstrip("."))
        self.set_focus(self._table)

    def paint(self) -> None:
        leg = self._comparison.legs[self._table.cursor_row]
        names = f"THIS RUN, {self._comparison.result}", f"THE OTHER, {self._comparison.other_result}"
        for pane, name, part in zip((self._own, self._other), names, (leg.own, leg.other), strict=True):
            entitle(pane, name, f"{clock(part.took_ms)} s")
            pane.show(partial(_moves, part))

    def footer_keys(self) -> Iterable[Offer]:
        return (UP_DOWN, "leg"), ("confirm", "see it on the board"), ("quit", "review")

    def press(self, command: str) -> None:
        if command in ("quit", "cancel", "compare"):
            self.go(Back())

    def on_data_table_row_selected(self) -> None:
        part = self._comparison.legs[self._table.cursor_row].own
        lost = [move.time_lost_ms for move in part.moves] or [0]
        self._go_to(part.first - 1 + lost.index(max(lost)))
        self.go(Back())


def _row(leg: Leg, most_ms: int, width: int) -> Row:
    gained_ms = leg.gained_ms or 0
    ink = "dim" if abs(gained_ms) < WORTH_TELLING_MS else "good" if gained_ms > 0 else "danger"
    gain = "" if leg.gained_ms is None else f"{gained_ms / 1000:+.3f}".replace("-", "−") if gained_ms else "0"
    bar = "━" * round(width * abs(gained_ms) / most_ms)
    return Span(leg.to), Span(clock(leg.own.took_ms)), Span(clock(leg.other.took_ms)), Span(gain, ink), Span(bar, ink)


def _moves(part: Part, width: int, height: int) -> Block:
    """If they do not all fit, the quickest are left out."""
    longest = sorted(part.moves, key=lambda each: -max(each.took_ms, each.time_lost_ms))
    shown = set(longest if len(longest) <= height else longest[: height - 1])
    rows: Block = []
    for move in (each for each in part.moves if each in shown):
        cause = Span(f" {move.time_cause}" if move.time_lost_ms >= WORTH_FLAGGING_MS else "", "warn")
        rows.append(spread((Span(move.action),), (cause, Span(f"{seconds(move.took_ms):>7}", "dim")), width))
    left_out = len(part.moves) - len(rows)
    return [*rows, (Span(f"and {left_out} quicker ones", "dim"),)] if left_out else rows
