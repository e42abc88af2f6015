"""A recording, a frame at a time, for the replay page or for an asciicast."""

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
from netrunner.ui.tui.appearance import default_appearance, using_appearance
from netrunner.ui.tui.cursor import Cursor
from netrunner.ui.tui.panes.caption import draw_caption
from netrunner.ui.tui.panes.career import between_jobs
from netrunner.ui.tui.panes.news import draw_news
from netrunner.ui.tui.panes.outlook import draw_outlook
from netrunner.ui.tui.panes.status import STATUS_ROWS, draw_status
from netrunner.ui.tui.rows import Block, Row, Span, filled, first_fitting, fit, spread, text_of, width_of
from netrunner.ui.tui.sight import Sight
from netrunner.ui.tui.stage.stage import Stage
from netrunner.ui.tui.targets import target_of

CONTROL_ROWS = 3
_RECENT_EVENTS = 40
_PHASES_AT_MOST_MS, _READING_MS = 1000, 450
_ALARMS = ("alarm", "alert-up", "trace-starts", "located")
_CAST_WIDTH, _CAST_HEIGHT, _CAST_OUTLOOK = 80, 24, 5
_CLEAR, _HIDE_CURSOR, _SHOW_CURSOR = "\x1b[2J", "\x1b[?25l", "\x1b[?25h"
_LAST_LOOK_MS = 2000


class ReplayView:
    """The constructor and `seek` take in new frames, and raise SaveError for one that cannot be drawn."""

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.alarms = list[int]()
        """The frames that have an alarm."""
        self.sight: Sight | None = None
        """None between the jobs of a career."""
        self._frames_taken_in = 0
        self._validator = ViewValidator()
        seen_nets.note_watched(replay)
        self.seek(0)

    @property
    def last(self) -> int:
        return self._frames_taken_in - 1

    @property
    def frame(self) -> Frame:
        return self.replay.frames[self.place]

    def seek(self, place: int) -> None:
        self._take_in_new_frames()
        self.place: int = max(0, min(self.last, place))
        count, view = self.replay.events_before[self.place], self.frame.view
        earlier = self.replay.events[max(0, count - _RECENT_EVENTS) : count]
        self._news = [*earlier, *self.frame.line.events], len(earlier)
        self.sight = Sight(view, _cursor_for(view), *self._news) if isinstance(view, View) else None

    def dwell_ms(self, place: int) -> int:
        """How long a frame stays up at normal speed: as long as it took, or long enough to read."""
        frames = self.replay.frames
        took_ms = frames[place + 1].clock_ms - frames[place].clock_ms if place < self.last else 0
        return max(min(abs(took_ms), _PHASES_AT_MOST_MS), _READING_MS if frames[place].line.events else 1)

    def splits(self) -> list[int]:
        return sorted(self.replay.splits.frames.values())

    def draw_controls(self, width: int, state: str = "") -> Block:
        """What the cursor is on, the action that led here, and the bar of the whole recording."""
        sight, action = self.sight, self._caption()
        title = first_fitting([(Span(f"{wording.title(self.replay)} ", "dim"),)], width - width_of(action) - 2)
        caption = draw_caption(sight.view, sight.cursor.target, width) if sight else ()
        return [caption, spread(action, title, width), self._scrubber(width, state)]

    def draw_outlook(self, width: int, height: int) -> Block:
        return draw_outlook(self.sight, width, height) if self.sight else draw_news(*self._news, width, height)

    def draw_screen(self, stage: Stage, width: int, height: int) -> Block:
        """The whole page without Textual, for an export."""
        view, upper = self.frame.view, height - CONTROL_ROWS - _CAST_OUTLOOK
        if isinstance(view, View):
            assert self.sight is not None
            rows = [*draw_status(view, width), *stage.draw(self.sight, width, upper - STATUS_ROWS).rows()]
        else:
            rows = filled(between_jobs(view, width, upper), width, upper)
        return filled([*rows, *self.draw_controls(width), *self.draw_outlook(width, _CAST_OUTLOOK)], width, height)

    def _caption(self) -> Row:
        frame, splits = self.frame, self.replay.splits
        reached = [each for each in splits.all if splits.frames.get(each.name) == self.place and each.at_ms is not None]
        split = f"  split: {reached[-1].name} {clock(reached[-1].at_ms or 0)}" if reached else ""
        return Span(f" > {frame.action}" if frame.action else " Start", "bright"), Span(split, "prize")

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
        for place, frame in enumerate(self.replay.frames[self._frames_taken_in :], self._frames_taken_in):
            with validating(self.replay.path):
                if isinstance(frame.view, View):
                    self._validator.validate(frame.view)
                else:
                    validate_life(frame.view)
            self._frames_taken_in += 1
            if frame.has_event(*_ALARMS):
                self.alarms.append(place)


def _cursor_for(view: View) -> Cursor:
    cursor = Cursor(view)
    cursor.go_to_action(view)
    if watcher := next((each for each in view.opponents if each.sees_you and each.close), None):
        cursor.point_at(target_of(view, watcher))
    return cursor


def asciicast_lines(replay: Replay) -> Iterator[str]:
    """The recording as an asciicast (version 2) of the replay screen."""
    viewer, stage, at_ms, before = ReplayView(replay), Stage(), 0, dict[int, Row]()
    title = f"Netrunner: {wording.title(replay)}"
    yield json.dumps({"version": 2, "width": _CAST_WIDTH, "height": _CAST_HEIGHT, "title": title})
    yield json.dumps([0.0, "o", _CLEAR + _HIDE_CURSOR])
    for place in range(viewer.last + 1):
        viewer.seek(place)
        with using_appearance(default_appearance()):
            rows = dict(enumerate(viewer.draw_screen(stage, _CAST_WIDTH, _CAST_HEIGHT)))
        changes = "".join(_painted(y, row) for y, row in rows.items() if row != before.get(y))
        yield json.dumps([at_ms / 1000, "o", changes])
        at_ms, before = at_ms + viewer.dwell_ms(place), rows
    yield json.dumps([(at_ms + _LAST_LOOK_MS) / 1000, "o", _SHOW_CURSOR])


def _painted(y: int, row: Row) -> str:
    runs = ((ink, text_of(spans)) for ink, spans in groupby(row, key=lambda span: span.ink))
    return f"\x1b[{y + 1};1H" + "".join(default_appearance().palette.style(ink).render(text) for ink, text in runs)
