"""Watching a recording, or a game that another terminal is playing."""

from collections.abc import Hashable
from contextlib import suppress
from time import monotonic

from textual.timer import Timer

from netrunner.protocol.view import SystemView
from netrunner.session.journal.damage import whole
from netrunner.session.journal.store import SaveError
from netrunner.session.playback import LOOK_EVERY_S, Playback
from netrunner.session.saves import being_played
from netrunner.ui.tui import cues
from netrunner.ui.tui.commands import LEAVING, MOVES
from netrunner.ui.tui.panes.footer import LEFT_RIGHT, UP_DOWN, Offer, footer
from netrunner.ui.tui.projector import Projector
from netrunner.ui.tui.rows import Block, Span, filled, wrapped
from netrunner.ui.tui.screens.page import Page
from netrunner.ui.tui.targets import Target

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
_TICK_S, _NEXT_GAME_EVERY_S = 0.03, 1
_STEPS = {"left": -1, "right": 1, "page-up": -10, "page-down": 10, "start": -(10**9), "end": 10**9}
_FASTER = {"up": 1, "faster": 1, "down": -1, "slower": -1}
_LOOKS = ("left", "down", "up", "right")
_KEYS: tuple[Offer, ...] = (
    *((LEFT_RIGHT, "step"), (UP_DOWN, "speed"), "seek", "next-alarm", "next-split", "next-pane"),
    ("quit", "leave"),
)


class ReplayPage(Page):
    kind, is_in_the_net = "replay", True

    def __init__(self, playback: Playback, *, is_live: bool = False, moves_on: bool = False) -> None:
        """If it `moves_on`, it takes up the player's next game when this one ends."""
        super().__init__()
        self._projector, self._is_live, self._moves_on = Projector(playback), is_live, moves_on
        self._is_playing, self._speed, self._shown_at = True, 1.0, monotonic()
        self._player: Timer | None = None
        self._projector.seek(self._projector.last if is_live else 0)

    @property
    def system_here(self) -> SystemView | None:
        view = self._projector.in_sight
        return next((each for each in view.systems if each.name == view.at), None) if view else None

    def on_mount(self) -> None:
        self._player = self.set_interval(_TICK_S, lambda: self.try_to(self._play_on))
        if self._is_live:
            self.set_interval(LOOK_EVERY_S, lambda: self.try_to(self._follow))
        if self._moves_on:
            self.set_interval(_NEXT_GAME_EVERY_S, lambda: self.try_to(self._take_up_next_game))

    def on_unmount(self) -> None:
        self._projector.playback.close()

    def draw(self, width: int, height: int) -> Block:
        rows: Block = []
        if self._player:
            self._player.resume()
        self.try_to(lambda: rows.extend(self._projector.draw(width, height - 1, self._state())))
        if self.error:
            rows = filled(
                [(), *((Span(" "), *row) for row in wrapped(self.error, width - 2, "danger"))], width, height - 1
            )
        return [*rows, footer([("pause", "pause" if self._is_playing else "play"), *_KEYS], width)]

    def press(self, command: str, typed_at: float) -> None:
        if command not in LEAVING:
            self.try_to(lambda: self._obey(command))
        elif len(self.app.screen_stack) > 2:
            self.app.pop_screen()
        else:
            self.app.exit()

    def click(self, hit: Hashable, clicked_at: float) -> None:
        if isinstance(hit, Target) and self._projector.cursor:
            self._projector.cursor.point_at(hit)
        elif isinstance(hit, int):
            self.try_to(lambda: self._stop_at(hit))

    def _obey(self, command: str) -> None:
        projector, (name, _, number) = self._projector, command.partition(" ")
        if name in ("pause", "confirm"):
            is_over = projector.place == projector.last and not self._is_live
            self._is_playing = not self._is_playing
            self._go_to(0 if is_over else projector.place)
        elif name in _STEPS:
            self._stop_at(projector.place + _STEPS[name])
            self._is_playing = self._is_live and projector.place == projector.last
        elif name in _FASTER:
            self._speed = SPEEDS[max(0, min(len(SPEEDS) - 1, SPEEDS.index(self._speed) + _FASTER[name]))]
        elif name == "seek":
            self._go_to(projector.last * int(number) // 10)
        elif name.endswith(("-alarm", "-split")):
            marks, place = projector.alarms() if name.endswith("-alarm") else projector.splits(), projector.place
            later, earlier = (each for each in marks if each > place), (each for each in marks if each < place)
            self._stop_at(min(later, default=place) if name.startswith("next") else max(earlier, default=place))
        elif name == "next-pane" and projector.cursor:
            projector.cursor.next_pane(1)
        elif name == "look" and projector.cursor:
            projector.cursor.move(projector.view, *MOVES[_LOOKS[int(number)]])

    def _go_to(self, place: int) -> None:
        projector, before, last_place = self._projector, self._projector.in_sight, self._projector.place
        projector.seek(place)
        self._shown_at = monotonic()
        if before and (after := projector.in_sight) and projector.place == last_place + 1:
            with whole(projector.playback.path):
                self.show_motion(cues.turn(before, after, projector.playback.news(projector.place)))

    def _stop_at(self, place: int) -> None:
        self._is_playing = False
        self._go_to(place)

    def _state(self) -> str:
        projector = self._projector
        if projector.place == projector.last:
            is_live = self._is_live and not projector.playback.tape.reel.outcome
            return "● live" if is_live else "■ end"
        return f"{'▸' if self._is_playing else '‖'} ×{self._speed:g}"

    def _play_on(self) -> None:
        projector, place = self._projector, self._projector.place
        if not self._is_playing or place == projector.last or self.error:
            # Until the next drawing, so that a replay at rest costs nothing.
            assert self._player is not None
            self._player.pause()
            return
        owed_ms = 1000 * (monotonic() - self._shown_at) * self._speed
        while place < projector.last and owed_ms >= (dwell_ms := projector.dwell_ms(place)):
            place, owed_ms = place + 1, owed_ms - dwell_ms
        if place != projector.place:
            self._go_to(place)
            self._shown_at -= owed_ms / 1000 / self._speed
            self._is_playing = self._is_live or place < projector.last
            self.redraw()

    def _follow(self) -> None:
        projector = self._projector
        was_at_the_edge = projector.place == projector.last
        if projector.playback.look_again():
            self._go_to(projector.last if was_at_the_edge and self._is_playing else projector.place)
            self.redraw()

    def _take_up_next_game(self) -> None:
        playback = self._projector.playback
        if (path := being_played()) and path != playback.path:
            # A new file may be caught with nothing in it yet, and will do next time.
            with suppress(SaveError):
                self._take_up(Projector(Playback(path)))

    def _take_up(self, projector: Projector) -> None:
        playback, self._projector = self._projector.playback, projector
        playback.close()
        self._is_playing = True
        self._go_to(self._projector.last)
        self.redraw()
