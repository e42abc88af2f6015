"""Lays out a view's panes for the screen's size. A small screen shows two of them; a large one shows all."""

from collections.abc import Callable, Hashable
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from netrunner.protocol.view import View
from netrunner.text.opponents import everyone
from netrunner.ui.tui.appearance import appearance
from netrunner.ui.tui.boxes import beside
from netrunner.ui.tui.cursor import Cursor, Target
from netrunner.ui.tui.panes import status
from netrunner.ui.tui.panes.net import NetPane
from netrunner.ui.tui.panes.opponents import card_pane, roster_pane
from netrunner.ui.tui.panes.status import deck_pane, job_pane
from netrunner.ui.tui.panes.system import plan_pane, wiring_pane
from netrunner.ui.tui.rows import Block, Row, Span

P = ParamSpec("P")
T = TypeVar("T")

LARGE = (118, 36)
_SINGLE_LINES = 3
"""The header, the timeline and the line."""
_PLAN_ROWS, _DECK_ROWS = 11, 10
_LEAST_RIGHT = {"net": 34, "deck": 44}
_LEAST_PLAN, _LEAST_MAP_ROWS = 32, 11


class Board:
    def __init__(self, cursor: Cursor, view: View) -> None:
        self._cursor, self._view = cursor, view
        self._net = NetPane(cursor.map)
        self._ghost: str | None = None
        self._drawn: dict[Hashable, Any] = {}

    def show(self, view: View, ghost: str | None = None) -> None:
        """`ghost` is the system that a ghost is in."""
        if view is not self._view:
            self._view, self._drawn = view, {}
        self._ghost = ghost

    def draw(self, width: int, height: int, banner: Block, below: int) -> Block:
        """All of a screen but its last rows."""
        panes = self._all_panes if width >= LARGE[0] and height >= LARGE[1] else self._two_panes
        return [
            self._cached(status.header, width),
            *banner,
            *panes(width, height - _SINGLE_LINES - below - len(banner)),
            self._cached(status.timeline, width),
            self._cached(status.line, width),
        ]

    def _cached(self, draw: Callable[Concatenate[View, P], T], *arguments: P.args, **named: P.kwargs) -> T:
        """A pane that only a turn changes is drawn once a turn."""
        key = appearance(), draw, arguments, tuple(named.items())
        if key not in self._drawn:
            self._drawn[key] = draw(self._view, *arguments, **named)
        return cast(T, self._drawn[key])

    def _two_panes(self, width: int, height: int) -> Block:
        pane = self._cursor.pane
        if pane == "inside":
            left = max(_LEAST_PLAN, width * 38 // 100)
            return beside(self._plan(left, height), self._wiring(width - left, height))
        right = max(_LEAST_RIGHT[pane], width * 42 // 100)
        return beside(self._map(width - right, height), (self._wiring if pane == "net" else self._deck)(right, height))

    def _all_panes(self, width: int, height: int) -> Block:
        right = min(64, max(52, width * 40 // 100))
        left, plan = width - right, (width - right) * 50 // 100
        lower = beside(self._plan(plan, _PLAN_ROWS), self._cached(job_pane, left - plan, _PLAN_ROWS))
        listed = min(len(everyone(self._view)), height - _PLAN_ROWS - _LEAST_MAP_ROWS - 2)
        roster = self._cached(roster_pane, self._picked_in("inside"), left, listed + 2) if listed > 0 else []
        return beside(
            self._map(left, height - _PLAN_ROWS - len(roster)) + roster + lower,
            self._wiring(right, height - _DECK_ROWS) + self._deck(right, _DECK_ROWS),
        )

    def _map(self, width: int, height: int) -> Block:
        view, cursor = self._view, self._cursor
        title: Row = (Span("Net", "bright"), Span(f" · {view.here.city}", "dim"))
        if (goal := view.job.next_goal) and goal.kind != "decrypt" and goal.city != view.here.city:
            title += (Span(f" → {goal.city}", "prize"),)
        return self._net.draw(
            view, cursor.system, width, height, focused=cursor.pane == "net", title=title, ghost=self._ghost
        )

    def _picked_in(self, pane: str) -> Target | None:
        return self._cursor.target(self._view) if self._cursor.pane == pane else None

    def _plan(self, width: int, height: int) -> Block:
        return self._cached(plan_pane, self._cursor.system, self._picked_in("inside"), width, height)

    def _wiring(self, width: int, height: int) -> Block:
        picked = self._picked_in("inside")
        if picked and (other := picked.decker(self._view)):
            return self._cached(card_pane, other, width, height)
        return self._cached(wiring_pane, self._cursor.system, picked, width, height)

    def _deck(self, width: int, height: int) -> Block:
        return self._cached(deck_pane, self._picked_in("deck"), width, height)
