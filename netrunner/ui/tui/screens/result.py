"""The result of a race."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeAlias

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from netrunner.session.game import Game
from netrunner.session.racing import background, medals, races, techniques, wording
from netrunner.session.racing.medals import Medal, Times
from netrunner.session.replay import Replay
from netrunner.text import endings
from netrunner.text.words import clock
from netrunner.ui.tui.bindings import Offer
from netrunner.ui.tui.navigation import LeaveRun, Play, ShowDebrief, ShowReview, Watch
from netrunner.ui.tui.panes import racing as panes
from netrunner.ui.tui.panes.big_letters import verdict_banner
from netrunner.ui.tui.panes.histogram import histogram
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
_GHOST_WIDTH, _BESTS_WIDTH, _ROOM_FOR_BOTH = 13, 30, 116
_POLL_EVERY_S = 0.25


class ResultPage(SheetPage):
    kind = "result"
    DEFAULT_CSS = """
    ResultPage {
        #sheet { max-width: 120; }
        #verdict { margin-top: 1; }
        #remark { padding: 0 1; }
        #splits { height: auto; max-height: 50%; }
        #lower { height: 1fr; max-height: 14; }
        #bests { width: 34; height: 100%; padding: 0 1; margin-right: 1; }
        Leaders, History { width: 3fr; height: 100%; }
        #field { width: 4fr; height: 100%; }
        &.-wide #field { margin-right: 1; }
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
        self._work = background.work_on(self._code)
        self._field, self._shows_field = Fitted("field", "panel prose"), True
        self._drawn_for: object = None
        self._author: Replay | None = None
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
                yield Horizontal(self._bests, self._field, self._others, id="lower")

    def on_mount(self) -> None:
        if self._work.is_running:
            self.set_interval(_POLL_EVERY_S, self._poll)

    def _poll(self) -> None:
        if self._drawn_for != self._progress:
            self.redraw()

    @property
    def _progress(self) -> object:
        work = self._work
        return work.share, work.route, work.field, work.is_running

    @property
    def _times(self) -> Times | None:
        return medals.times_of(self._work.route)

    @property
    def _medal(self) -> Medal | None:
        return medals.earned(self._times, self._outcome.ranked_ms) if self._outcome.ranked else None

    @property
    def _best_ms(self) -> int | None:
        return best.ranked_ms if (best := self._now.best()) else None

    @property
    def _has_room_for_both(self) -> bool:
        return self.app.size.width >= _ROOM_FOR_BOTH

    def restyle(self) -> None:
        self._fill_splits()
        self._drawn_for = object()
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
        rows = panes.split_rows(replay, self._before, with_ghost=ghost is not None)
        if self._author and not ghost:
            columns.append(Column("Gap to author", _GHOST_WIDTH))
            rows = [(*row, gap) for row, gap in zip(rows, panes.split_gaps(replay, self._author), strict=True)]
        self._splits.fill(columns, rows)
        entitle(self._splits, wording.title(replay).upper(), inked_text(self._code.text if self._code else "", "prize"))
        self._splits.move_cursor(row=replay.splits.done)

    def paint(self) -> None:
        has_field = self._work.field is not None or self._work.is_running
        self._field.display = has_field and (self._shows_field or self._has_room_for_both)
        self._others.display = self._has_room_for_both or not self._field.display
        if self._drawn_for == (progress := self._progress):
            return
        self._drawn_for, facts = progress, self._facts()
        if self._work.route and not self._author and (author := techniques.authors_run(self._replay)):
            self._author = author
            self._fill_splits()
        advice = techniques.advice(self._replay, self._author) if self._author and self._outcome.ranked_ms else ""
        self._remark.update(inked_text(f"{self._placing} {advice}".strip(), "hint"))
        self._fill_bests()
        self._plot_field()
        self._verdict.show(lambda width, _height: verdict_banner(self._outcome, facts, width))

    def _fill_bests(self) -> None:
        if self._code:
            held = panes.medal_rows(self._times or {}, self._best_ms)
            terms = flowed((Span(each, "dim") for each in wording.terms(self._code).split(" · ")), _BESTS_WIDTH)
            self._bests.update(content_of(*held, *[()] * bool(held), *panes.bests(self._now), (), *terms))
            entitle(self._bests, "THIS CODE")

    def _plot_field(self) -> None:
        field, time_ms = self._work.field, self._outcome.ranked_ms
        if field:
            self._field.show(partial(histogram, field, time_ms))
            heading = wording.percentile_text(field, time_ms) if time_ms else f"{len(field)} bots on this code"
            entitle(self._field, heading.upper())
        else:
            self._field.show(lambda _width, _height: [(Span("The bots race once the medals are set.", "dim"),)])
            entitle(self._field, "AMONG THE BOTS")

    def _facts(self) -> Block:
        outcome, real = self._outcome, f"real time {wording.real_time(self._replay.real_ms or 0)}"
        if outcome.ranked_ms is None:
            net = f" in net {self._game.net + 1}" if self._game.options.nets > 1 else ""
            return [(Span(f"No finish{net}", "bright"),), (Span(f"Clock {clock(outcome.clock_ms)} s · {real}", "dim"),)]
        located = f" (+{(outcome.ranked_ms - outcome.clock_ms) // 1000} located)" if outcome.located else ""
        kind = "unranked" if not outcome.ranked else "blind" if self._replay.is_blind else "routed"
        medal, work, times = self._medal, self._work, self._times
        earned: Row = (
            (panes.medal_mark(medal), Span(f" {medal.capitalize()}", panes.medal_mark(medal).ink)) if medal else ()
        )
        waiting = wording.working_text(work.share) if work.is_running else ""
        return [
            (Span(f"{clock(outcome.ranked_ms)} s", "bright"), Span(f"{located}  ", "warn"), *earned),
            (Span(f"{'clean' if outcome.clean else 'any'} · {kind} · {real}", "dim"),),
            (Span(wording.next_medal(times, outcome.ranked_ms) if times else waiting, "dim"),),
        ]

    def footer_keys(self) -> Iterable[Offer]:
        return [(command, label) for command, (label, _) in self._exits().items()]

    def takes_key(self, key: str) -> bool:
        """The table of splits would keep Enter for itself."""
        if is_confirm := self.preferences.keymap.command(self.kind, key) == "confirm":
            self.press("confirm")
        return is_confirm

    def press(self, command: str) -> None:
        if way := self._exits().get("restart" if command == "again" else command):
            self.try_to(way[1])

    def _exits(self) -> Exits:
        app, game, code = self.app, self._game, self._code
        line = wording.result_line(self._replay, self._medal)
        ways: Exits = {"restart": ("again", lambda: self.go(Play(races.again(game))))}
        if code and (route := self._work.route) and medals.unlocks_the_author(self._times, self._best_ms):
            ways["confirm"] = "author's ghost", lambda: self.go(Play(races.against_the_author(code, route)))
        if code and not self._has_room_for_both:
            ways["next-pane"] = "runs" if self._shows_field else "bots", self._turn_over
        ways["review-race"] = "review", lambda: self.go(ShowReview(self._replay))
        ways["list"] = "list", lambda: self.go(LeaveRun())
        if code:
            ways["copy-code"] = "copy code", lambda: self._copy(code.text)
        ways["copy-result"] = "copy result", lambda: self._copy(line)
        if path := game.path:
            ways["watch"] = "watch", lambda: self.go(Watch(path))
        return ways | {
            "debrief": ("debrief", lambda: self.go(ShowDebrief(game))),
            "quit": ("quit", app.exit),
        }

    def _turn_over(self) -> None:
        self._shows_field = not self._shows_field

    def _copy(self, text: str) -> None:
        self.notify(self.copy(text))
