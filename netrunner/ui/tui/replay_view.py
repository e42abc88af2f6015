"""Draws any frame of a recording as the run screen was, for the replay page or for an asciicast."""

import json
from bisect import bisect_left
from collections.abc import Iterator
from itertools import groupby

from netrunner.protocol.view import View
from netrunner.session.journal.frames import Frame
from netrunner.session.journal.validation import ViewValidator, validate_life
from netrunner.session.loading import validating
from netrunner.session.racing import seen_nets, wording
from netrunner.session.replay import Replay
from netrunner.text.words import clock
from netrunner.ui.tui.appearance import default_appearance
from netrunner.ui.tui.board import Board
from netrunner.ui.tui.boxes import rule
from netrunner.ui.tui.cursor import Cursor, Target, suggested_target, target_of
from netrunner.ui.tui.maps.net import NetMap
from netrunner.ui.tui.panes.career import between_jobs
from netrunner.ui.tui.panes.log import log_pane
from netrunner.ui.tui.rows import Block, Row, Span, fit, spread, text_of, width_of

_LEAST_LOG, _MOST_LOG = 5, 9
_PHASES_AT_MOST_MS, _READING_MS = 1000, 450
_ALARMS = ("alarm", "alert-up", "trace-starts", "located")
_CAST_WIDTH, _CAST_HEIGHT = 80, 24
_CLEAR, _HIDE_CURSOR, _SHOW_CURSOR = "\x1b[2J", "\x1b[?25l", "\x1b[?25h"
_LAST_LOOK_MS = 2000


class ReplayView:
    """The constructor and `seek` take in new frames, and raise SaveError for one that cannot be drawn."""

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.alarms = list[int]()
        """The frames that have an alarm."""
        self.cursor: Cursor | None = None
        """None until a net has been shown."""
        self._maps = list[NetMap]()
        """For each frame. They are all laid out at the start, so that seeking never has to."""
        self._validator = ViewValidator()
        seen_nets.note_watched(replay)
        self.seek(0)

    @property
    def last(self) -> int:
        return len(self._maps) - 1

    @property
    def frame(self) -> Frame:
        return self.replay.frames[self.place]

    @property
    def in_sight(self) -> View | None:
        """None between the jobs of a career."""
        return view if isinstance(view := self.frame.view, View) else None

    def seek(self, place: int) -> None:
        self._take_in_new_frames()
        self.place: int = max(0, min(self.last, place))
        if (view := self.in_sight) is None:
            return
        if self.cursor is None or self.cursor.map is not self._maps[self.place]:
            self.cursor = Cursor(view, net_map=self._maps[self.place])
            self._board = Board(self.cursor, view)
        watcher = next((each for each in view.opponents if each.sees_you and each.close), None)
        focus = target_of(view, watcher) if watcher else suggested_target(view)
        self.cursor.point_at(focus or Target("system", view.at))
        self._board.show(view)

    def dwell_ms(self, place: int) -> int:
        """How long a frame stays up at normal speed: as long as it took, or long enough to read."""
        frames = self.replay.frames
        took_ms = frames[place + 1].clock_ms - frames[place].clock_ms if place < self.last else 0
        return max(min(abs(took_ms), _PHASES_AT_MOST_MS), _READING_MS if frames[place].line.events else 1)

    def splits(self) -> list[int]:
        return sorted(self.replay.splits.frames.values())

    def draw(self, width: int, height: int, state: str = "") -> Block:
        replay, view, log = self.replay, self.frame.view, min(_MOST_LOG, _LEAST_LOG + (height - 23) // 3)
        count, below = replay.events_before[self.place], log + 2
        earlier = replay.events[max(0, count - log) : count]
        if isinstance(view, View):
            upper = self._board.draw(width, height, [], below)
        else:
            upper = between_jobs(view, width, height - below)
        return [
            *upper,
            rule(self._caption(), (Span(wording.title(replay)[:30], "dim"),), width),
            *log_pane([*earlier, *self.frame.line.events], len(earlier), width, log),
            self._scrubber(width, state),
        ]

    def _caption(self) -> Row:
        frame, splits = self.frame, self.replay.splits
        reached = [each for each in splits.all if splits.frames.get(each.name) == self.place and each.at_ms is not None]
        split = f"  split: {reached[-1].name} {clock(reached[-1].at_ms or 0)}" if reached else ""
        return Span(f"> {frame.action}" if frame.action else "Start", "bright"), Span(split, "prize")

    def _scrubber(self, width: int, state: str) -> Row:
        """A click on a cell seeks there."""
        left = (Span(f" {state:<10}" if state else " ", "accent"),)
        right = (Span(f" {self.place:>{len(str(self.last))}}/{self.last} ", "dim"),)
        size = width - width_of(left) - width_of(right)

        def cell_of(place: int) -> int:
            return place * (size - 1) // max(1, self.last)

        # Cell by cell, since a long recording may have far more alarms than the bar has cells.
        firsts = [bisect_left(self.alarms, cell, key=cell_of) for cell in range(size + 1)]
        marks = {cell: Span("!", "danger") for cell in range(size) if firsts[cell] < firsts[cell + 1]}
        marks |= {cell_of(place): Span("◆", "prize") for place in self.splits()}
        marks[here := cell_of(self.place)] = Span("█", "bright")
        track = (marks.get(cell, Span("━", "accent") if cell < here else Span("─", "wire")) for cell in range(size))
        cells = (each._replace(hit=-(-cell * self.last // (size - 1))) for cell, each in enumerate(track))
        return fit(spread((*left, *cells), right, width), width)

    def _take_in_new_frames(self) -> None:
        for place, frame in enumerate(self.replay.frames[len(self._maps) :], len(self._maps)):
            with validating(self.replay.path):
                if isinstance(frame.view, View):
                    self._validator.validate(frame.view)
                else:
                    validate_life(frame.view)
            self._maps.append(self._map_for(frame))
            if frame.has_event(*_ALARMS):
                self.alarms.append(place)

    def _map_for(self, frame: Frame) -> NetMap:
        if not isinstance(view := frame.view, View):
            return NetMap("")
        is_new = frame.action is None or frame.has_event("rewound")
        net_map = NetMap(view.systems[0].name) if is_new else self._maps[-1]
        if len(view.links) > len(net_map.wires):
            net_map = net_map.copy()
            net_map.extend(view.links)
        return net_map


def asciicast_lines(replay: Replay) -> Iterator[str]:
    """The recording as an asciicast (version 2) of the replay screen."""
    viewer, at_ms, before = ReplayView(replay), 0, dict[int, Row]()
    title = f"Netrunner: {wording.title(replay)}"
    yield json.dumps({"version": 2, "width": _CAST_WIDTH, "height": _CAST_HEIGHT, "title": title})
    yield json.dumps([0.0, "o", _CLEAR + _HIDE_CURSOR])
    for place in range(viewer.last + 1):
        viewer.seek(place)
        rows = dict(enumerate(viewer.draw(_CAST_WIDTH, _CAST_HEIGHT)))
        changes = "".join(_painted(y, row) for y, row in rows.items() if row != before.get(y))
        yield json.dumps([at_ms / 1000, "o", changes])
        at_ms, before = at_ms + viewer.dwell_ms(place), rows
    yield json.dumps([(at_ms + _LAST_LOOK_MS) / 1000, "o", _SHOW_CURSOR])


def _painted(y: int, row: Row) -> str:
    runs = ((ink, text_of(spans)) for ink, spans in groupby(row, key=lambda span: span.ink))
    return f"\x1b[{y + 1};1H" + "".join(default_appearance().palette.style(ink).render(text) for ink, text in runs)
