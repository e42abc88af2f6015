"""Watching a recording, or a game that another terminal is playing."""

from collections.abc import Hashable, Iterable
from contextlib import suppress
from functools import partial
from time import monotonic

from textual.timer import Timer

from netrunner.protocol.view import View
from netrunner.session.loading import SaveError
from netrunner.session.racing import seen_nets
from netrunner.session.replay import POLL_EVERY_S, Replay
from netrunner.session.saves import being_played
from netrunner.ui.tui.bindings import LEFT_RIGHT, UP_DOWN, Offer
from netrunner.ui.tui.panes.career import between_jobs
from netrunner.ui.tui.replay_view import ReplayView
from netrunner.ui.tui.rows import indented, wrapped
from netrunner.ui.tui.screens.stage_page import StagePage
from netrunner.ui.tui.sight import Sight

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
_TICK_S, _NEXT_GAME_EVERY_S = 0.03, 1
_STEPS = {"left": -1, "right": 1, "page-up": -10, "page-down": 10, "start": -(10**9), "end": 10**9}
_FASTER = {"up": 1, "faster": 1, "down": -1, "slower": -1}
_LOOKS = ("left", "down", "up", "right")
_KEYS: list[Offer] = [(LEFT_RIGHT, "step"), (UP_DOWN, "speed"), "seek", "next-alarm", "next-split", "next-pane"]


class ReplayPage(StagePage):
    kind = "replay"

    def __init__(self, replay: Replay, *, is_live: bool = False, moves_on: bool = False) -> None:
        """With `moves_on`, it switches to the player's next game when one starts."""
        super().__init__()
        self._viewer, self._is_live, self._moves_on = ReplayView(replay), is_live, moves_on
        self._is_playing, self._speed, self._shown_at = True, 1.0, monotonic()
        self._error = ""
        """Why the recording can be shown no further."""
        self._player: Timer | None = None
        self._viewer.seek(self._viewer.last if is_live else 0)

    def sight(self) -> Sight | None:
        return self._viewer.sight

    def show_error(self, text: str) -> None:
        self._error = text
        self.redraw()

    def on_mount(self) -> None:
        self._player = self.set_interval(_TICK_S, lambda: self.try_to(self._play_on))
        if self._is_live:
            self.set_interval(POLL_EVERY_S, lambda: self.try_to(self._follow))
        if self._moves_on:
            self.set_interval(_NEXT_GAME_EVERY_S, lambda: self.try_to(self._take_up_next_game))

    def on_unmount(self) -> None:
        self._viewer.replay.close()

    def paint(self) -> None:
        viewer, view = self._viewer, self._viewer.frame.view
        if self._player:
            self._player.resume()
        self.show_banner(indented(wrapped(self._error, self.app.size.width - 2, "danger")) if self._error else [])
        self.set_class(viewer.sight is None, "-off-the-net")
        if viewer.sight:
            self.show_sight(viewer.sight)
        elif not isinstance(view, View):
            self.stage.show(partial(between_jobs, view))
            self.outlook.show(viewer.draw_outlook)
        self.controls.show(lambda width, _height: viewer.draw_controls(width, self._state()))

    def footer_keys(self) -> Iterable[Offer]:
        return ("pause", "pause" if self._is_playing else "play"), *_KEYS, ("quit", "leave")

    def press(self, command: str) -> None:
        if command not in ("quit", "cancel"):
            self.try_to(lambda: self._obey(command))
        elif len(self.app.screen_stack) > 2:
            self.app.pop_screen()
        else:
            self.app.exit()

    def click(self, hit: Hashable) -> None:
        if isinstance(hit, int):
            self.try_to(lambda: self._stop_at(hit))

    def _obey(self, command: str) -> None:
        viewer, (name, _, number) = self._viewer, command.partition(" ")
        if name in ("pause", "confirm"):
            is_over = viewer.place == viewer.last and not self._is_live
            self._is_playing = not self._is_playing
            self._go_to(0 if is_over else viewer.place)
        elif name in _STEPS:
            self._stop_at(viewer.place + _STEPS[name])
            self._is_playing = self._is_live and viewer.place == viewer.last
        elif name in _FASTER:
            self._speed = SPEEDS[max(0, min(len(SPEEDS) - 1, SPEEDS.index(self._speed) + _FASTER[name]))]
        elif name == "seek":
            self._go_to(viewer.last * int(number) // 10)
        elif name.endswith(("-alarm", "-split")):
            marks, place = viewer.alarms if name.endswith("-alarm") else viewer.splits(), viewer.place
            later, earlier = (each for each in marks if each > place), (each for each in marks if each < place)
            self._stop_at(min(later, default=place) if name.startswith("next") else max(earlier, default=place))
        else:
            self.steer(_LOOKS[int(number)] if name == "look" else name)

    def _go_to(self, place: int) -> None:
        viewer, before, last_place = self._viewer, self._viewer.sight, self._viewer.place
        viewer.seek(place)
        self._shown_at = monotonic()
        if before and (after := viewer.sight) and viewer.place == last_place + 1:
            self.show_turn(before.view, after.view, viewer.frame.line.events)

    def _stop_at(self, place: int) -> None:
        self._is_playing = False
        self._go_to(place)

    def _state(self) -> str:
        viewer = self._viewer
        if viewer.place == viewer.last:
            is_live = self._is_live and not viewer.replay.outcome
            return "● live" if is_live else "■ end"
        return f"{'▸' if self._is_playing else '‖'} ×{self._speed:g}"

    def _play_on(self) -> None:
        viewer, place = self._viewer, self._viewer.place
        if not self._is_playing or place == viewer.last or self._error:
            # Until the next drawing, so that a replay at rest costs nothing.
            assert self._player is not None
            self._player.pause()
            return
        owed_ms = 1000 * (monotonic() - self._shown_at) * self._speed
        while place < viewer.last and owed_ms >= (dwell_ms := viewer.dwell_ms(place)):
            place, owed_ms = place + 1, owed_ms - dwell_ms
        if place != viewer.place:
            self._go_to(place)
            self._shown_at -= owed_ms / 1000 / self._speed
            self._is_playing = self._is_live or place < viewer.last
            self.redraw()

    def _follow(self) -> None:
        viewer = self._viewer
        was_at_the_edge = viewer.place == viewer.last
        if seen_nets.keep_watching(viewer.replay):
            self._go_to(viewer.last if was_at_the_edge and self._is_playing else viewer.place)
            self.redraw()

    def _take_up_next_game(self) -> None:
        replay = self._viewer.replay
        if (path := being_played()) and path != replay.path:
            # A new file may be caught with nothing in it yet, and will do next time.
            with suppress(SaveError):
                self._viewer, self._is_playing = ReplayView(Replay.follow(path)), True
                replay.close()
                self._go_to(self._viewer.last)
                self.redraw()
