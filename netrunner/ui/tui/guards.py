"""Which keys are only repeats of a held one, and which clicks count."""

from collections.abc import Awaitable, Callable
from functools import partial
from time import monotonic
from typing import Literal

from textual import events

from netrunner.ui.tui.input_guard import RepeatedKey
from netrunner.ui.tui.input_queue import InputQueue

LET_GO_S = 0.3
"""A key that has not repeated for this long has been let go."""
FIRST_REPEAT_S = 1.2
"""Longer than keyboards wait before a held key starts to repeat."""
DOUBLE_TAP_S = 0.15
"""Shorter than that wait can be, and longer than the gap between repeats."""
LAG_S = 0.45
"""Once it is repeating, a shorter gap may be only a slow connection."""
REACTION_S = 0.15
"""A key pressed this soon after a warning showed was pressed without seeing it."""
DOUBLE_CLICK_S = 0.5
_DRIFT_CELLS = 2
"""How far the pointer may slip during a click, or between the two of a double click."""
LEFT_BUTTON = 1


class HeldKeyGuard:
    """Passes keys on, in order, but stops a held one where the game has asked it to.

    A terminal does not say when a key is let go, and the first repeat of a held key looks like a second press. So after
    a warning or a change of page, the same key is kept back for a moment, and dropped if more follow it.
    """

    def __init__(
        self, inputs: InputQueue, take: Callable[[events.Key], Awaitable[None]], on_drop: Callable[[], object]
    ) -> None:
        self._inputs, self._take, self._on_drop = inputs, take, on_drop
        self._last: events.Key | None = None
        self._kept_back: events.Key | None = None
        self._stop: Literal["news", "change", "warning", "held"] | None = None
        self._unseen_until = 0.0

    def stop_at_news(self) -> None:
        """Only a key that is plainly held stops. News is frequent, so no second press is delayed for it."""
        self._stop = self._stop or "news"

    def stop_at_change(self) -> None:
        """The key that has just acted would now do something else. Even its first repeat stops; a double tap acts."""
        self._stop = "warning" if self._stop == "warning" else "change"

    def stop_at_warning(self) -> None:
        """The key that has just acted does nothing more until it is let go."""
        self._stop = "warning"

    def stop_at_danger(self) -> None:
        """A warning, which also makes any key typed ahead `is_unseen`."""
        self._stop, self._unseen_until = "warning", monotonic() + REACTION_S

    def is_unseen(self, typed_at: float) -> bool:
        return typed_at < self._unseen_until

    async def press(self, event: events.Key) -> None:
        last, self._last = self._last, event
        gap_s = event.time - last.time if last and last.key == event.key else float("inf")
        if self._is_held(event, gap_s):
            self._stop, self._kept_back = "held", None
            self._on_drop()
            return
        await self.flush()
        if gap_s > (LAG_S if self._stop == "held" else FIRST_REPEAT_S):
            self._stop = None
        if self._stop in ("warning", "held"):
            self._keep_back(event, LET_GO_S)
        elif self._stop == "change" and gap_s > DOUBLE_TAP_S:
            self._keep_back(event, DOUBLE_TAP_S)
        else:
            await self._take(event)

    async def flush(self) -> None:
        """Passes on a key that was kept back: it was a press, since something else has come before any repeat."""
        if event := self._kept_back:
            self._kept_back = self._stop = None
            await self._take(event)

    def _is_held(self, event: events.Key, gap_s: float) -> bool:
        if self._stop in ("news", "change"):
            return isinstance(event, RepeatedKey)
        return self._stop is not None and gap_s <= LET_GO_S

    def _keep_back(self, event: events.Key, for_s: float) -> None:
        self._kept_back = event
        self._inputs.put_after(for_s, partial(self._time_out, event))

    async def _time_out(self, event: events.Key) -> None:
        if self._kept_back is event:
            await self.flush()


class ClickGuard:
    """A drag is no click. A double click may pick and then act, but never acts twice."""

    def __init__(self) -> None:
        self._last: events.MouseEvent | None = None
        self._count = 0
        """How many clicks in a row have come too close together to be separate ones."""
        self._has_acted = False

    def admits(self, down: events.MouseEvent, up: events.MouseEvent, *, acts: bool) -> bool:
        """`acts` is False for a click that would only move a cursor."""
        if up.screen_y != down.screen_y or _drift(down, up) > _DRIFT_CELLS:
            return False
        # Textual's own count misses a second click whose pointer has drifted.
        last, self._last = self._last, up
        is_close = last is not None and _drift(last, up) <= _DRIFT_CELLS and up.time - last.time <= DOUBLE_CLICK_S
        self._count = self._count % 3 + 1 if is_close else 1
        if self._count > 1 and self._has_acted:
            return False
        self._has_acted = acts or self._count > 1
        return True

    def note_action(self) -> None:
        """The last click has acted after all."""
        self._has_acted = True


def _drift(first: events.MouseEvent, second: events.MouseEvent) -> int:
    """A cell is twice as tall as it is wide."""
    return abs(second.screen_x - first.screen_x) + 2 * abs(second.screen_y - first.screen_y)
