"""Any frame of a recording, drawn as the run screen was."""

from bisect import bisect_left

from netrunner.core.text import printable
from netrunner.protocol.view import LinkView, View
from netrunner.session.journal.damage import whole
from netrunner.session.playback import ALARMS, Playback
from netrunner.session.racing import wording
from netrunner.session.racing.tapes import shown
from netrunner.text.words import clock
from netrunner.ui.tui.board import Board
from netrunner.ui.tui.cursor import Cursor
from netrunner.ui.tui.maps.net import NetMap
from netrunner.ui.tui.panes.log import log_pane
from netrunner.ui.tui.rows import Block, Row, Span, fit, rule, spread, width_of
from netrunner.ui.tui.targets import Target, suggested_target, target_of

_LEAST_LOG, _MOST_LOG = 5, 9
_PHASES_AT_MOST_MS, _READING_MS = 1000, 450


class ReplayView:
    """Anything here may raise SaveError."""

    def __init__(self, playback: Playback) -> None:
        self.playback = playback
        playback.note_seen()
        self._maps = list[NetMap]()
        """For each frame. They are all laid out at the start, so that seeking never has to."""
        self._alarms = list[int]()
        with whole(playback.path):
            self._lay_out_maps()
        self.place, self._life = 0, playback.life(0)
        self.cursor: Cursor | None = None
        """None until a net has been shown."""
        self.seek(0)

    @property
    def last(self) -> int:
        return len(self.playback.frames) - 1

    @property
    def in_sight(self) -> View | None:
        """None between the jobs of a career."""
        return None if self._life else self.view

    def seek(self, place: int) -> None:
        with whole(self.playback.path):
            self._lay_out_maps()
            self.place = max(0, min(self.last, place))
            self._life = self.playback.life(self.place)
            if self._life:
                return
            self.view: View = self.playback.view(self.place)
            net_map = self._maps[self.place]
            if self.cursor is None or self.cursor.map is not net_map:
                self.cursor = Cursor(self.view, net_map=net_map)
                self._board = Board(self.cursor, self.view)
            watcher = next((each for each in self.view.opponents if each.sees_you and each.close), None)
            focus = target_of(self.view, watcher) if watcher else suggested_target(self.view)
            self.cursor.point_at(focus or Target("system", self.view.at))
            self._board.show(self.view)

    def dwell_ms(self, place: int) -> int:
        """How long a frame stays up at normal speed: as long as it took, or long enough to read."""
        frames = self.playback.frames
        took_ms = frames[place + 1].clock_ms - frames[place].clock_ms if place < self.last else 0
        return max(min(abs(took_ms), _PHASES_AT_MOST_MS), _READING_MS * bool(frames[place].events), 1)

    def alarms(self) -> list[int]:
        return self._alarms

    def splits(self) -> list[int]:
        return sorted(self.playback.tape.splits.frames.values())

    def draw(self, width: int, height: int, state: str = "") -> Block:
        playback, log = self.playback, min(_MOST_LOG, _LEAST_LOG + (height - 23) // 3)
        with whole(playback.path):
            told = playback.told[max(0, playback.told_before[self.place] - log) : playback.told_before[self.place + 1]]
            return [
                *self._scene(width, height, log + 2),
                rule(self._caption(), (Span(wording.title(playback.tape)[:30], "dim"),), width),
                *log_pane(told, len(told) - len(playback.news(self.place)), width, log),
                self._scrubber(width, state),
            ]

    def _scene(self, width: int, height: int, below: int) -> Block:
        if self._life is None:
            return self._board.draw(width, height, [], below)
        from netrunner.ui.tui.panes.career import still

        return still(self._life, width, height - below)

    def _caption(self) -> Row:
        frame, splits = self.playback.frames[self.place], self.playback.tape.splits
        reached = [each for each in splits.all if splits.frames.get(each.name) == self.place and each.at_ms is not None]
        split = printable(f"  split: {reached[-1].name} {clock(reached[-1].at_ms or 0)}") if reached else ""
        return Span(printable(f"> {frame.action}") if frame.action else "Start", "bright"), Span(split, "prize")

    def _scrubber(self, width: int, state: str) -> Row:
        """A click on a cell seeks there."""
        left = (Span(f" {state:<10}" if state else " ", "accent"),)
        right = (Span(f" {self.place:>{len(str(self.last))}}/{self.last} ", "dim"),)
        size = width - width_of(left) - width_of(right)

        def cell_of(place: int) -> int:
            return place * (size - 1) // max(1, self.last)

        # Cell by cell, since a long recording may have far more alarms than the bar has cells.
        firsts = [bisect_left(self._alarms, cell, key=cell_of) for cell in range(size + 1)]
        marks = {cell: Span("!", "danger") for cell in range(size) if firsts[cell] < firsts[cell + 1]}
        marks |= {cell_of(place): Span("◆", "prize") for place in self.splits()}
        marks[here := cell_of(self.place)] = Span("█", "bright")
        track = (marks.get(cell, Span("━", "accent") if cell < here else Span("─", "wire")) for cell in range(size))
        cells = (each._replace(hit=-(-cell * self.last // (size - 1))) for cell, each in enumerate(track))
        return fit(spread((*left, *cells), right, width), width)

    def _lay_out_maps(self) -> None:
        frames = self.playback.frames
        for place in range(len(self._maps), len(frames)):
            view, is_new = frames[place].view, frames[place].action is None or frames[place].tells_of("rewound")
            net_map = (
                NetMap(shown.structure((view["systems"] or [{"name": ""}])[0]["name"], str))
                if is_new
                else self._maps[-1]
            )
            if len(view["links"]) > len(net_map.wires):
                net_map = net_map.copy()
                net_map.extend(shown.structure(view["links"], tuple[LinkView, ...]))
            self._maps.append(net_map)
            if frames[place].tells_of(*ALARMS):
                self._alarms.append(place)
