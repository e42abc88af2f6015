"""A review: the chance to win as a graph, each decision with its verdict, and a way back in at any of them."""

from collections.abc import Hashable

from netrunner.ai.coach.advice import FAULTS
from netrunner.session.game import Game
from netrunner.session.replay import Replay
from netrunner.session.review import analysis, coaching
from netrunner.session.review.analysis import Decision, Review
from netrunner.text.words import clock
from netrunner.ui.tui.boxes import LEAVING, boxed, filled, in_the_middle, indented, selectable, window
from netrunner.ui.tui.navigation import Back, Play, ShowPractice
from netrunner.ui.tui.panes.footer import LEFT_RIGHT, UP_DOWN, Offer, footer
from netrunner.ui.tui.rows import Block, Row, Span, eighths, fit, spread, text_row, wrapped
from netrunner.ui.tui.screens.canvas_page import CanvasPage

_AXIS, _COMMENT_ROWS = 6, 3
_INKS = {"blunder": "danger", "mistake": "warn", "inaccuracy": "warn"}
_STEPS = {"up": -1, "down": 1, "page-up": -10, "page-down": 10}


class ReviewPage(CanvasPage):
    kind = "review"
    largest = (112, 42)

    def __init__(self, replay: Replay) -> None:
        super().__init__()
        self._replay = replay
        self._done: Review | None = None
        self._picked, self._advice = 0, ""

    def on_mount(self) -> None:
        self.start_work(lambda on_progress: analysis.review(self._replay, on_progress, jobs=1), self._show, "Reviewing")

    def _show(self, done: Review) -> None:
        analysis.keep(self._replay, done)
        self._done, self._advice = done, coaching.suggestion()
        self._picked = done.decisions.index(max(done.faults, key=lambda each: each.loss)) if done.faults else 0

    def draw(self, width: int, height: int) -> Block:
        done = self._done
        if done is None or not done.decisions:
            notice = text_row("There is no turn to review." if done else "", "accent")
            rows = in_the_middle([notice], width, height - 1)
            return [*rows, footer([("quit", "back" if done else "cancel")], width)]
        upper = self._graph(done, width, max(8, height * 3 // 10))
        comment = wrapped(self.error or coaching.comment(done.decisions[self._picked]), width - 2, "bright")
        lower = filled(indented(comment), width, _COMMENT_ROWS)
        lower += [fit(row, width) for row in indented(wrapped(self._advice, width - 2, "hint"))]
        keys: list[Offer] = [(UP_DOWN, "decision"), (LEFT_RIGHT, "turning point"), ("confirm", "play from here")]
        keys += ["drill", ("quit", "back")] if self._advice else [("quit", "back")]
        listed = min(len(done.decisions) + 1, height - len(upper) - len(lower) - 1)
        return [*upper, *self._list(done, width, listed), *lower, footer(keys, width)]

    def press(self, command: str) -> None:
        decisions, self.error = self._done.decisions if self._done else (), ""
        if command in (*LEAVING, "review"):
            self.go(Back())
        elif not decisions:
            return
        elif command in _STEPS:
            self._picked = max(0, min(len(decisions) - 1, self._picked + _STEPS[command]))
        elif command in ("left", "right"):
            step = -1 if command == "left" else 1
            around = ((self._picked + step * far) % len(decisions) for far in range(1, len(decisions) + 1))
            self._picked = next((place for place in around if coaching.is_notable(decisions[place])), self._picked)
        elif command == "confirm":
            self.try_to(lambda: self.go(Play(Game.branch(self._replay, decisions[self._picked].step))))
        elif command == "drill" and self._advice:
            self.go(ShowPractice())

    def click(self, hit: Hashable) -> None:
        if isinstance(hit, int):
            self._picked = hit

    def _graph(self, done: Review, width: int, height: int) -> Block:
        levels, columns = height - 3, coaching.graph_columns(done.decisions, width - _AXIS - 3)
        places = [each.places[0] for each in columns]
        inks = ["accent" if self._picked in each.places else _INKS.get(each.worst, "frame") for each in columns]
        rows: Block = []
        for level in reversed(range(levels)):
            label = {levels - 1: "100%", levels // 2: "50%", 0: "0%"}.get(level, "")
            cells = map(Span, (eighths(each.chance * levels - level) for each in columns), inks, places)
            rows.append((Span(f"{label:>{_AXIS - 1}} ", "dim"), *cells))
        marks = (each.mark or ("▲" if each.is_marked and self._picked in each.places else " ") for each in columns)
        rows.append((Span(" " * _AXIS), *map(Span, marks, inks, places)))
        corner = text_row(coaching.tally(done).rstrip("."), "accent")
        return boxed(rows, width, height, "Chance to win", corner=corner, foot=coaching.balance(done))

    def _list(self, done: Review, width: int, height: int) -> Block:
        left, right = f"{'#':>4}{'clock':>9}  action", f"{'chance':>10}{'choice':>9}{'luck':>9} "
        shown = window(len(done.decisions), self._picked, height - 1)
        rows = [selectable(_row(place, done.decisions[place], width), place, self._picked) for place in shown]
        return filled([spread(text_row(left, "dim"), text_row(right, "dim"), width), *rows], width, height)


def _row(place: int, decision: Decision, width: int) -> Row:
    ink, is_fault = _INKS.get(decision.verdict, ""), decision.verdict in FAULTS
    mark = f" {coaching.MARKS[decision.verdict]} → {decision.best}" if is_fault else ""
    left = Span(f"{place + 1:>4}{clock(decision.clock_ms):>9}  ", "dim"), Span(decision.action, ink), Span(mark, ink)
    luck = coaching.points(decision.luck) if abs(decision.luck) >= coaching.BIG_LUCK else ""
    figures = (
        Span(f"{decision.chance:>10.0%}"),
        Span(f"{coaching.points(-decision.loss) if is_fault else '':>9}", ink),
        Span(f"{luck:>9} ", "good" if decision.luck > 0 else "ice"),
    )
    return spread(left, figures, width)
