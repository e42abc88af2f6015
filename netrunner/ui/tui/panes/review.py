"""The review's own panes: the graph, the list of decisions, and the verdict on one of them."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from netrunner.ai.coach.verdicts import FAULTS
from netrunner.protocol.actions import WAIT
from netrunner.protocol.view import View
from netrunner.session.review import coaching
from netrunner.session.review.analysis import Decision
from netrunner.session.review.report import Report
from netrunner.session.review.timing import TimeLoss
from netrunner.text.narration import NarratedEvent
from netrunner.text.vocabulary import reword
from netrunner.text.words import clock, seconds
from netrunner.ui.tui.appearance import appearance
from netrunner.ui.tui.menus.items import MenuItem
from netrunner.ui.tui.panes.advice import ONLY_SIGN, PLAYED_SIGN, figures_row, move_row, prose_rows, steps_row
from netrunner.ui.tui.rows import (
    Block,
    Row,
    Span,
    eighths,
    filled,
    first_fitting,
    fit,
    inked,
    spread,
    text_of,
    width_of,
    window,
    wrapped,
)

_SLOW = {"idle": "IDLE", "detour": "DETOUR", "pace": "SLOW", "chain": "SLOW", "located": "LOCATED"}
_AXIS = 6
_INKS = {"blunder": "danger", "mistake": "warn", "inaccuracy": "warn"}
_CHIPS = {"blunder": "alarm", "mistake": "keeper", "inaccuracy": "chip-warn", "best": "chip-good", "good": "chip-good"}


def draw_graph(report: Report, picked: int, width: int, levels: int) -> Block:
    """The chance to win, with a row of marks under it. A click on a column means its decision."""
    columns = coaching.graph_columns(report.review.decisions, width - _AXIS - 1)
    is_slow = [any(report.losses[place].is_flagged for place in each.places) for each in columns]
    inks = [
        "accent" if picked in each.places else _INKS.get(each.worst, "hint" if slow else "frame")
        for each, slow in zip(columns, is_slow, strict=True)
    ]
    hits = [min(each.places, key=lambda place: -_gravity(report, place)) for each in columns]
    rows: Block = []
    for level in reversed(range(levels)):
        label = {0: "0%", levels - 1: "100%"}.get(level, "") if levels > 1 else "win"
        cells = map(Span, (eighths(each.chance * levels - level) for each in columns), inks, hits)
        rows.append((Span(f"{label:>{_AXIS - 1}} ", "dim"), *_merged(cells)))
    marks = (
        ("▲" if picked in each.places else each.mark or ("T" if slow else " ")) if each.is_marked else " "
        for each, slow in zip(columns, is_slow, strict=True)
    )
    return [*rows, (Span(" " * _AXIS), *_merged(map(Span, marks, inks, hits)))]


def _gravity(report: Report, place: int) -> float:
    return report.review.decisions[place].loss + report.losses[place].lost_ms / 1000


def worst_of(report: Report) -> int:
    """The place of the gravest turning point, or else 0."""
    return max(report.turning_points, key=lambda place: _gravity(report, place), default=0)


def _merged(cells: Iterable[Span]) -> Row:
    """One span for each stretch of like cells, which is far quicker to draw."""
    return tuple(Span(text_of(alike), *look) for look, alike in groupby(cells, key=lambda cell: cell[1:]))


def draw_totals(report: Report, width: int) -> Row:
    tally, lost_ms = coaching.tally(report.review), sum(each.lost_ms for each in report.losses)
    left = Span(" REVIEW ", "cursor"), Span(f" {tally}", "bright")
    times = (
        coaching.time_balance(report.losses),
        f"{seconds(lost_ms)} lost." if lost_ms >= coaching.LEAST_NAMED_MS else "",
    )
    texts = (f"{coaching.balance(report.review)} {times[0]}", *times)
    right = first_fitting(((Span(f"{text} ", "dim"),) for text in texts), width - width_of(left) - 1)
    return inked(spread(left, right, width), "bar")


def draw_list(report: Report, picked: int, width: int, height: int) -> Block:
    """A click on a row means its decision."""
    decisions, inner = report.review.decisions, width - 2
    rows = [fit((Span("DECISIONS", "heading"),), inner)]
    for place in window(len(decisions), picked, height - 1):
        decision, loss = decisions[place], report.losses[place]
        ink = _INKS.get(decision.verdict, "")
        mark = Span(f" {coaching.MARKS[decision.verdict]} {coaching.points(-decision.loss)}", ink) if ink else Span("")
        late = Span(f" +{seconds(loss.lost_ms)}" if loss.is_flagged else "", "hint")
        if (first := coaching.slide_at(decisions, place)) is not None:
            ink = _INKS[decisions[first].verdict]
        number = Span(f"{place + 1:>3} ", "dim")
        name = _shortened(decision.action, inner - width_of((number, mark, late)) - 1)
        row = spread((number, Span(name, "bright" if place == picked else ink)), (mark, late, Span(" ")), inner)
        rows.append(inked(row, "picked" if place == picked else "", place))
    edge = Span("  ") if appearance().palette.has_tints else Span("│ ", "frame")
    return [inked((edge, *row), "panel") for row in filled(rows, inner, height)]


def _shortened(action: str, width: int) -> str:
    """Whole words only."""
    return wrapped(action.removeprefix("run "), max(1, width))[0][0].text


class Shown(NamedTuple):
    """A decision as it is on the stage."""

    place: int
    view: View
    items: tuple[MenuItem | None, MenuItem | None]
    """The played move's, and the better one's."""
    is_on_the_better: bool
    took_ms: int
    followed: Sequence[NarratedEvent]


def draw_verdict(report: Report, shown: Shown, width: int) -> Block:
    decision, loss = report.review.decisions[shown.place], report.losses[shown.place]
    better, is_wait = coaching.better_line(decision), decision.action == WAIT.text
    sign = Span(f" {PLAYED_SIGN if better else ONLY_SIGN} ", "keeper")
    played = sign, Span(f" wait {seconds(shown.took_ms)}" if is_wait else f" {decision.action}  ", "bright")
    moves: list[tuple[str, Row, MenuItem | None]] = [("Played", played, None if is_wait else shown.items[0])]
    moves += (
        [("Better" if decision.verdict in FAULTS else "Or    ", steps_row(better, width - 9), shown.items[1])]
        if better
        else []
    )
    rows = [_heading(report, shown.place, width)]
    for number, (name, row, item) in enumerate(moves):
        figures = figures_row(shown.view, item, width - len(name) - 2 - width_of(row))
        rows.append(move_row(name, row, figures, width, is_shown=number == shown.is_on_the_better))
    said = coaching.explanation(decision, loss, shown.followed)
    if (first := coaching.slide_at(report.review.decisions, shown.place)) is not None and first != shown.place:
        said = f"Part of the slow slide from decision {first + 1}. {loss.sentence}"
    return rows + prose_rows(reword(said), width)


def _heading(report: Report, place: int, width: int) -> Row:
    decision = report.review.decisions[place]
    where = (
        f"{place + 1} of {len(report.review.decisions)} · {clock(decision.clock_ms)} s · {decision.chance:.0%} to win "
    )
    return spread(_costs(decision, report.losses[place]), (Span(where, "dim"),), width)


def _costs(decision: Decision, loss: TimeLoss) -> Row:
    name = f" {decision.verdict.upper()} {coaching.MARKS.get(decision.verdict, '')}".rstrip()
    row: Row = (Span(f"{name} ", _CHIPS.get(decision.verdict, "chip-dim")),)
    if loss.is_flagged and decision.verdict not in FAULTS:
        row = (Span(f" {_SLOW[loss.cause]} ", "chip-warn"),)
    if decision.verdict in FAULTS:
        row += (Span(f" {coaching.points(-decision.loss)} ± {decision.error:.0f} points", _INKS[decision.verdict]),)
    if loss.lost_ms >= coaching.LEAST_NAMED_MS:
        row += (Span(f"  {seconds(loss.lost_ms)} lost", "hint"),)
    if abs(decision.luck) >= coaching.BIG_LUCK:
        row += (Span(f"  luck {coaching.points(decision.luck)}", "good" if decision.luck > 0 else "ice"),)
    return row
