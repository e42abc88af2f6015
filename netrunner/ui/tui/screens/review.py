"""A review: the chance to win as a graph, each decision with its verdict, and a way back in at any of them."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import groupby

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Static

from netrunner.ai.coach.advice import FAULTS
from netrunner.session.game import Game
from netrunner.session.replay import Replay
from netrunner.session.review import analysis, coaching
from netrunner.session.review.analysis import Decision, Review
from netrunner.text.words import clock
from netrunner.ui.tui.bindings import LEFT_RIGHT, UP_DOWN, Offer
from netrunner.ui.tui.navigation import Back, Play, ShowPractice
from netrunner.ui.tui.rows import Block, Row, Span, eighths, text_of, text_row
from netrunner.ui.tui.screens.sheet_page import SheetPage
from netrunner.ui.tui.styling import content_of
from netrunner.ui.tui.widgets.fitted import Fitted
from netrunner.ui.tui.widgets.table import Column, Table
from netrunner.ui.tui.widgets.titles import entitle

_AXIS = 6
_WIDEST, _BESIDE_ACTION = 112, 44
"""Of the table; and of its edges and its other columns together."""
_INKS = {"blunder": "danger", "mistake": "warn", "inaccuracy": "warn"}


class ReviewPage(SheetPage):
    kind = "review"
    DEFAULT_CSS = f"""
    ReviewPage {{
        #sheet {{ max-width: {_WIDEST}; max-height: 42; }}
        #graph {{ height: 30%; min-height: 8; }}
        Table {{ height: 1fr; }}
        #comment {{ min-height: 4; padding: 0 1; }}
        &.-tall Table {{ margin: 1 0; }}
        &.-empty #graph, &.-empty Table {{ display: none; }}
        &.-empty #comment {{ height: 1fr; content-align: center middle; }}
    }}
    """

    def __init__(self, replay: Replay) -> None:
        super().__init__()
        self._replay = replay
        self._done: Review | None = None
        self._advice = ""
        self._graph, self._comment = Fitted("graph", "panel"), Static(id="comment")
        self._table = Table(cursor_type="row", classes="panel")

    @property
    def _decisions(self) -> Sequence[Decision]:
        return self._done.decisions if self._done else ()

    def body(self) -> ComposeResult:
        yield Vertical(self._graph, self._table, self._comment, id="sheet")

    def on_mount(self) -> None:
        self.add_class("-empty")
        self.start_work(lambda on_progress: analysis.review(self._replay, on_progress, jobs=1), self._keep, "Reviewing")

    def _keep(self, done: Review) -> None:
        analysis.keep(self._replay, done)
        self._done, self._advice = done, coaching.suggestion()

    def restyle(self) -> None:
        if not (done := self._done) or not done.decisions:
            return
        worst = done.decisions.index(max(done.faults, key=lambda each: each.loss)) if done.faults else 0
        picked = self._table.cursor_row if self._table.row_count else worst
        action = Column("Action", min(_WIDEST, self.app.size.width) - _BESIDE_ACTION, is_figure=False)
        columns = [
            Column("#", 4),
            Column("Clock", 7),
            action,
            *(Column(each, 6) for each in ("Chance", "Choice", "Luck")),
        ]
        self._table.fill(columns, [_row(place, each) for place, each in enumerate(done.decisions)])
        self._table.move_cursor(row=picked)
        entitle(self._graph, "CHANCE TO WIN", coaching.balance(done))
        entitle(self._table, coaching.tally(done).rstrip("."))
        self.remove_class("-empty")
        self.set_focus(self._table)

    def paint(self) -> None:
        if not (decisions := self._decisions):
            self._comment.update(content_of(text_row("There is no turn to review." if self._done else "", "accent")))
            return
        if not self._table.row_count:
            self.restyle()
        picked = self._table.cursor_row
        self._graph.show(partial(_graph, decisions, picked))
        advice = (self._done and self._done.notice) or self._advice
        rows = text_row(coaching.comment(decisions[picked]), "bright"), text_row(advice, "hint")
        self._comment.update(content_of(*filter(None, rows)))

    def footer_keys(self) -> Iterable[Offer]:
        if not self._decisions:
            return [("quit", "back" if self._done else "cancel")]
        keys: list[Offer] = [(UP_DOWN, "decision"), (LEFT_RIGHT, "turning point"), ("confirm", "play from here")]
        return [*keys, *(["drill"] if self._advice else []), ("quit", "back")]

    def press(self, command: str) -> None:
        decisions, picked = self._decisions, self._table.cursor_row
        if command in ("quit", "cancel", "review"):
            self.go(Back())
        elif command in ("left", "right") and decisions:
            step = -1 if command == "left" else 1
            around = ((picked + step * far) % len(decisions) for far in range(1, len(decisions) + 1))
            self._table.move_cursor(row=next((each for each in around if coaching.is_notable(decisions[each])), picked))
        elif command == "drill" and self._advice:
            self.go(ShowPractice())

    def on_data_table_row_selected(self) -> None:
        step = self._decisions[self._table.cursor_row].step
        self.try_to(lambda: self.go(Play(Game.branch(self._replay, step))))

    def on_click(self, event: events.Click) -> None:
        if at := event.get_content_offset(self._graph) if event.widget is self._graph else None:
            columns = _columns(self._decisions, self._graph.size.width)
            if 0 <= at.x - _AXIS < len(columns):
                self._table.move_cursor(row=columns[at.x - _AXIS].places[0])


def _columns(decisions: Sequence[Decision], width: int) -> list[coaching.GraphColumn]:
    return coaching.graph_columns(decisions, width - _AXIS - 1)


def _graph(decisions: Sequence[Decision], picked: int, width: int, height: int) -> Block:
    levels, columns = height - 1, _columns(decisions, width)
    inks = ["accent" if picked in each.places else _INKS.get(each.worst, "frame") for each in columns]
    rows: Block = []
    for level in reversed(range(levels)):
        label = {levels - 1: "100%", levels // 2: "50%", 0: "0%"}.get(level, "")
        cells = map(Span, (eighths(each.chance * levels - level) for each in columns), inks)
        rows.append((Span(f"{label:>{_AXIS - 1}} ", "dim"), *_merged(cells)))
    marks = (each.mark or ("▲" if each.is_marked and picked in each.places else " ") for each in columns)
    return [*rows, (Span(" " * _AXIS), *_merged(map(Span, marks, inks)))]


def _merged(cells: Iterable[Span]) -> Row:
    """One span for each stretch of one ink, which is far quicker to draw."""
    return tuple(Span(text_of(alike), ink) for ink, alike in groupby(cells, key=lambda cell: cell.ink))


def _row(place: int, decision: Decision) -> Row:
    ink, is_fault = _INKS.get(decision.verdict, ""), decision.verdict in FAULTS
    mark = f" {coaching.MARKS[decision.verdict]} → {decision.best}" if is_fault else ""
    luck = coaching.points(decision.luck) if abs(decision.luck) >= coaching.BIG_LUCK else ""
    return (
        Span(str(place + 1), "dim"),
        Span(clock(decision.clock_ms), "dim"),
        Span(decision.action + mark, ink),
        Span(f"{decision.chance:.0%}"),
        Span(coaching.points(-decision.loss) if is_fault else "", ink),
        Span(luck, "good" if decision.luck > 0 else "ice"),
    )
