"""A review on the board: each decision as the player saw it, with its verdict and the better move."""

from collections.abc import Hashable, Iterable
from copy import copy
from functools import partial

from netrunner.session.practice.variations import history_at, variation
from netrunner.session.replay import Replay
from netrunner.session.review import coaching, report
from netrunner.session.review.analysis import Decision
from netrunner.session.review.comparing import Comparison
from netrunner.session.review.report import Report
from netrunner.ui.tui import plans
from netrunner.ui.tui.bindings import LEFT_RIGHT, UP_DOWN, FooterKey, Offer
from netrunner.ui.tui.cursor import Cursor
from netrunner.ui.tui.navigation import Back, ShowPractice
from netrunner.ui.tui.panes import review as panes
from netrunner.ui.tui.panes.advice import ONLY_SIGN, PLAYED_SIGN, item_of, prose_rows
from netrunner.ui.tui.panes.review import Shown
from netrunner.ui.tui.rows import Block
from netrunner.ui.tui.screens.comparison import ComparisonPage
from netrunner.ui.tui.screens.stage_page import StagePage
from netrunner.ui.tui.screens.variation import VariationPage
from netrunner.ui.tui.sight import Sight

_STEPS = {"up": -1, "down": 1, "page-up": -10, "page-down": 10}
_FEW_DECISIONS = 5
"""So few are judged sooner than other processes could start."""


class ReviewPage(StagePage):
    kind = "review"

    def __init__(self, replay: Replay, comparison: Comparison | None = None) -> None:
        super().__init__()
        self._replay, self._comparison = replay, comparison
        self._report: Report | None = None
        self._advice = ""
        """It is shown until the player moves on."""
        self._drill: str | None = None
        self._asked_for: int | None = None
        """The decision to open on, once the review is done."""
        self._shown: Shown | None = None
        view = replay.run_at(0).view
        self._sight = Sight(view, Cursor(view), history_at(replay, 0))

    def on_mount(self) -> None:
        jobs = 1 if len(self._replay.decisions) < _FEW_DECISIONS else None
        self.start_work(partial(report.report_on, self._replay, jobs=jobs), self._keep, "Reviewing")
        if self._comparison:
            self._compare()

    def _keep(self, done: Report) -> None:
        kept, self._report = coaching.kept_as_puzzles(report.keep(self._replay, done)), done
        self._drill = coaching.suggested_drill()
        self._go_to(panes.worst_of(done) if self._asked_for is None else self._asked_for)
        self._advice = done.review.notice or f"{done.behind or coaching.suggestion()} {kept}".strip()

    @property
    def _decision(self) -> Decision | None:
        return self._report.review.decisions[self._shown.place] if self._report and self._shown else None

    def sight(self) -> Sight:
        return self._sight

    def _go_to(self, place: int, *, is_on_the_better: bool = False) -> None:
        self._asked_for, self._advice = place, ""
        if not (self._report and (decisions := self._report.review.decisions)):
            return
        place = max(0, min(len(decisions) - 1, place))
        decision, steps, frames = decisions[place], self._replay.decisions[place], self._replay.main_line
        run, better = self._replay.run_at(decision.step), coaching.better_line(decision)
        is_on_the_better &= bool(better)
        items = item_of(run, decision.action), item_of(run, decision.best)
        took_ms = frames[steps[-1]].clock_ms - frames[steps[0] - 1].clock_ms
        followed = [told for step in steps for told in frames[step].line.events]
        self._shown = Shown(place, run.view, items, is_on_the_better, took_ms, followed)
        pins = plans.pins_for(run.view, [decision.action], "keeper", PLAYED_SIGN if better else ONLY_SIGN)
        pins += plans.pins_for(run.view, better)
        is_aimed_by_the_better = is_on_the_better or not pins[0].is_aimed
        cursor = plans.cursor_on(run.view, decision.best if is_aimed_by_the_better else decision.action)
        history = history_at(self._replay, decision.step)
        self._sight = Sight(run.view, cursor, history, len(history), items[is_on_the_better], pins=pins)

    def paint(self) -> None:
        done, width = self._report, self.app.size.width
        if done and self._shown:
            levels = 1 if self.has_class("-short") else 3 if self.has_class("-tall") else 6
            self.show_banner(
                [panes.draw_totals(done, width), *panes.draw_graph(done, self._shown.place, width, levels)]
            )
        self.show_controls(self._verdict)
        self.show_sight(self._sight)

    def _verdict(self, width: int) -> Block:
        if not (self._report and self._shown):
            return prose_rows("There is no turn to review." if self._report else "", width, "accent")
        gap: Block = [] if self.has_class("-short") else [()]
        return [*gap, *panes.draw_verdict(self._report, self._shown, width), *prose_rows(self._advice, width, "hint")]

    def draw_side(self, sight: Sight, width: int, height: int) -> Block:
        if self._report and self._shown:
            return panes.draw_list(self._report, self._shown.place, width, height)
        return super().draw_side(sight, width, height)

    def is_crowded(self, sight: Sight) -> bool:
        return self.has_class("-short")

    def offers(self, command: str) -> bool:
        return {
            "compare": self._comparison is not None,
            "drill": self._drill is not None,
            "other-line": self._decision is not None and bool(coaching.better_line(self._decision)),
        }.get(command, True)

    def footer_keys(self) -> Iterable[Offer]:
        extras = [FooterKey(name, priority=2) for name in ("compare", "drill") if self.offers(name)]
        if self._shown is None:
            return [*extras, FooterKey("quit", "back" if self._report else "cancel", 0)]
        keys: list[Offer] = [(UP_DOWN, "step"), (LEFT_RIGHT, "turning point"), ("confirm", "play from here")]
        keys += [("other-line", "other move")] if self.offers("other-line") else []
        return [*keys, FooterKey("next-pane", priority=1), *extras, FooterKey("quit", "back", 0)]

    def press(self, command: str) -> None:
        if command in ("quit", "cancel", "review"):
            self.go(Back())
        elif command == "compare" and self._comparison:
            self._compare()
        elif self._report and self._shown:
            self._browse(self._report, self._shown, command)

    def _browse(self, done: Report, shown: Shown, command: str) -> None:
        place, decisions = shown.place, done.review.decisions
        if command in _STEPS:
            self._go_to(place + _STEPS[command])
        elif command in ("left", "right"):
            step = -1 if command == "left" else 1
            ahead = {((each - place) * step - 1) % len(decisions): each for each in done.turning_points}
            self._go_to(ahead[min(ahead)] if ahead else place)
        elif command == "other-line":
            self._go_to(place, is_on_the_better=not shown.is_on_the_better)
        elif command == "confirm":
            page = VariationPage(variation(self._replay, decisions[place].step), place + 1)
            page.ui.cursor = copy(self._sight.cursor)
            self.app.push_screen(page)
        elif command == "drill" and self._drill:
            self.go(ShowPractice(self._drill))
        else:
            self.steer(command)

    def _compare(self) -> None:
        assert self._comparison is not None
        self.app.push_screen(ComparisonPage(self._comparison, self._go_to))

    def click(self, hit: Hashable) -> None:
        if isinstance(hit, int):
            self._go_to(hit)

    def turn_wheel(self, way: str) -> None:
        self.press(way)
