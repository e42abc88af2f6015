"""The result of a race."""

from collections.abc import Callable
from typing import TypeAlias

from netrunner.session.game import Game
from netrunner.session.racing import medals, races, wording
from netrunner.text import endings
from netrunner.text.words import clock
from netrunner.ui.tui.boxes import beside, boxed, indented
from netrunner.ui.tui.navigation import LeaveRun, Play, ShowDebrief, Watch
from netrunner.ui.tui.panes import racing as panes
from netrunner.ui.tui.panes.big_letters import verdict_banner
from netrunner.ui.tui.panes.footer import footer
from netrunner.ui.tui.rows import Block, Row, Span, fit, wrapped
from netrunner.ui.tui.screens.canvas_page import CanvasPage

Exits: TypeAlias = dict[str, tuple[str, Callable[[], object]]]
"""For each command in a footer, its label and what it does."""
_BESTS_WIDTH = 34
_LEAST_LOWER, _MOST_LOWER = 6, 11


class ResultPage(CanvasPage):
    kind = "result"
    largest = (96, 45)

    def __init__(self, game: Game) -> None:
        super().__init__()
        assert game.outcome is not None
        assert game.run.outcome is not None
        self._game, self._outcome, self._replay = game, game.outcome, game.replay
        self._before, self._code = races.standing_before(game), self._replay.code
        self._now = races.standing(self._code) if self._code else self._before
        self._par_ms: int | None = None
        self._notice = wording.placing(self._replay, self._before)
        if not self._notice:
            self._notice = endings.lesson(game.run.outcome, game.run.state.hindsight(), game.run.state.stories())

    def on_mount(self) -> None:
        if (code := self._code) and self._outcome.ranked:
            self.start_work(lambda tell: medals.par_of(code, tell), self._show_par)

    def _show_par(self, par_ms: int) -> None:
        self._par_ms = par_ms

    def draw(self, width: int, height: int) -> Block:
        remark = self.remark(self._notice, width - 2)
        rows = [(), *verdict_banner(self._outcome, self._facts(), width), *indented(remark)]
        table = panes.splits_table(self._replay, self._before, height - 1 - len(rows) - _LEAST_LOWER - 2)
        code = (Span(self._code.text, "prize"),) if self._code else ()
        rows += boxed(table, width, len(table) + 2, wording.title(self._replay), corner=code)
        rows += self._lower(width, min(_MOST_LOWER, height - 1 - len(rows))) if self._code else []
        keys = [(command, meaning) for command, (meaning, _) in self._exits().items()]
        return [*[fit(row, width) for row in rows[: height - 1]], footer(keys, width)]

    def _facts(self) -> Block:
        outcome, real = self._outcome, f"real time {wording.real_time(self._replay.real_ms or 0)}"
        if outcome.ranked_ms is None:
            net = f" in net {self._game.net + 1}" if self._game.options.nets > 1 else ""
            return [(Span(f"No finish{net}", "bright"),), (Span(f"Clock {clock(outcome.clock_ms)} s · {real}", "dim"),)]
        located = f" (+{(outcome.ranked_ms - outcome.clock_ms) // 1000} located)" if outcome.located else ""
        kind = "unranked" if not outcome.ranked else "blind" if self._replay.is_blind else "routed"
        medal = medals.medal(self._par_ms, outcome.ranked_ms)
        earned: Row = (panes.medal_mark(medal), Span(f" {medal.capitalize()}", "prize")) if medal else ()
        waiting = "A bot is setting the medals…" if outcome.ranked else ""
        return [
            (Span(f"{clock(outcome.ranked_ms)} s", "bright"), Span(f"{located}  ", "warn"), *earned),
            (Span(f"{'clean' if outcome.clean else 'any'} · {kind} · {real}", "dim"),),
            (Span(wording.par_text(self._par_ms) or waiting, "dim"),),
        ]

    def _lower(self, width: int, height: int) -> Block:
        standing, rest = self._now, width - _BESTS_WIDTH
        terms = wrapped(wording.terms(self._code), _BESTS_WIDTH - 4, "dim") if self._code else []
        left = boxed(indented((*panes.bests(standing), (), *terms)), _BESTS_WIDTH, height, ())
        if len(standing.own) < len(standing.results):
            title, rows = "Table", panes.table(standing, "any", height - 2)
        else:
            title, rows = "Your runs: ★ a new best, × no finish", panes.history(standing, rest - 4, height - 2)
        return beside(left, boxed(indented(rows), rest, height, title))

    def press(self, command: str) -> None:
        self.error = ""
        if way := self._exits().get("restart" if command == "again" else command):
            self.try_to(way[1])

    def _exits(self) -> Exits:
        app, game, code = self.app, self._game, self._code
        line = wording.result_line(self._replay, medals.medal(self._par_ms, self._outcome.ranked_ms))
        ways: Exits = {"restart": ("again", lambda: self.go(Play(races.again(game))))}
        if code:
            ways["copy-code"] = "copy code", lambda: self._copy(code.text)
        ways["copy-result"] = "copy result", lambda: self._copy(line)
        if path := game.path:
            ways["watch"] = "watch", lambda: self.go(Watch(path))
        return ways | {
            "debrief": ("debrief", lambda: self.go(ShowDebrief(game))),
            "list": ("list", lambda: self.go(LeaveRun())),
            "quit": ("quit", app.exit),
        }

    def _copy(self, text: str) -> None:
        self._notice = self.copy(text)
