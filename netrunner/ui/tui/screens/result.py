"""The result of a race."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from netrunner.session.game import Game
from netrunner.session.racing import medals, races, wording
from netrunner.text import endings
from netrunner.text.words import clock
from netrunner.ui.tui.bindings import Offer
from netrunner.ui.tui.navigation import LeaveRun, Play, ShowDebrief, Watch
from netrunner.ui.tui.panes import racing as panes
from netrunner.ui.tui.panes.big_letters import verdict_banner
from netrunner.ui.tui.rows import Block, Row, Span, flowed
from netrunner.ui.tui.screens.sheet_page import SheetPage
from netrunner.ui.tui.styling import content_of, inked_text
from netrunner.ui.tui.widgets.fitted import Fitted
from netrunner.ui.tui.widgets.standing import History, Leaders
from netrunner.ui.tui.widgets.table import Column, Table
from netrunner.ui.tui.widgets.titles import entitle

Exits: TypeAlias = dict[str, tuple[str, Callable[[], object]]]
"""For each command in a footer, its label and what it does."""
_COLUMNS = [
    Column("Split", 13, is_figure=False),
    Column("Time", 7),
    Column("Gap to best", 11),
    Column("Segment", 9),
    Column("Best segment", 12),
]
_GHOST_WIDTH, _BESTS_WIDTH = 13, 30


class ResultPage(SheetPage):
    kind = "result"
    DEFAULT_CSS = """
    ResultPage {
        #sheet { max-width: 100; }
        #verdict { margin-top: 1; }
        #remark { padding: 0 1; }
        #splits { height: auto; max-height: 50%; }
        #lower { height: 1fr; max-height: 14; }
        #bests { width: 34; height: 100%; padding: 0 1; margin-right: 1; }
        Leaders, History { width: 1fr; height: 100%; }
        &.-tall #splits { margin: 1 0; }
    }
    """

    def __init__(self, game: Game) -> None:
        super().__init__()
        assert game.outcome is not None
        assert game.run.outcome is not None
        self._game, self._outcome, self._replay = game, game.outcome, game.replay
        self._before, self._code = races.standing_before(game), self._replay.code
        self._now = races.standing(self._code) if self._code else self._before
        self._par_ms: int | None = None
        self._placing = wording.placing(self._replay, self._before)
        if not self._placing:
            self._placing = endings.lesson(game.run.outcome, game.run.view, game.run.state.stories(), game.history)
        self._verdict, self._remark = Fitted("verdict"), Static(id="remark")
        self._splits = Table(cursor_type="row", show_cursor=False, id="splits", classes="panel")
        self._bests = Static(id="bests", classes="panel")
        self._others = Leaders() if len(self._now.own) < len(self._now.results) else History()

    def body(self) -> ComposeResult:
        with Vertical(id="sheet"):
            yield from (self._verdict, self._remark, self._splits)
            if self._code:
                yield Horizontal(self._bests, self._others, id="lower")

    def on_mount(self) -> None:
        if (code := self._code) and self._outcome.ranked:
            self.start_work(lambda tell: medals.par_of(code, tell), self._keep_par)

    def _keep_par(self, par_ms: int) -> None:
        self._par_ms = par_ms

    def restyle(self) -> None:
        self._remark.update(inked_text(self._placing, "hint"))
        self._fill_splits()
        if self._code:
            self._bests.update(
                content_of(
                    *panes.bests(self._now),
                    (),
                    *flowed((Span(each, "dim") for each in wording.terms(self._code).split(" · ")), _BESTS_WIDTH),
                )
            )
            entitle(self._bests, "THIS CODE")
        if isinstance(self._others, Leaders):
            self._others.show(self._now, "any")
        else:
            self._others.plot(self._now)

    def _fill_splits(self) -> None:
        replay, columns = self._replay, list(_COLUMNS)
        ghost = replay.race.ghost if replay.race and replay.race.ghost and not replay.race.ghost.is_own else None
        if ghost:
            heading = f"Gap to {ghost.name}"
            columns.append(Column(heading if cell_len(heading) <= _GHOST_WIDTH else "Gap to ghost", _GHOST_WIDTH))
        self._splits.fill(columns, panes.split_rows(replay, self._before, with_ghost=ghost is not None))
        entitle(self._splits, wording.title(replay).upper(), inked_text(self._code.text if self._code else "", "prize"))
        self._splits.move_cursor(row=replay.splits.done)

    def paint(self) -> None:
        facts = self._facts()
        self._verdict.show(lambda width, _height: verdict_banner(self._outcome, facts, width))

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

    def footer_keys(self) -> Iterable[Offer]:
        return [(command, label) for command, (label, _) in self._exits().items()]

    def press(self, command: str) -> None:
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
        self.notify(self.copy(text))
