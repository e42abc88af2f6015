"""Keeps input in order.

Textual gives each widget a queue of its own, so a key that was typed ahead can overtake the messages of the key before
it, and reach a page that is about to close. Here each input waits until those messages have all been handled.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeAlias

from textual.message_pump import MessagePump

from netrunner.ui.tui.input_guard import GuardedApp

Job: TypeAlias = Callable[[], Awaitable[None]]

_MOST_ROUNDS = 40
"""A page that animates is never quite at rest."""
_PATIENCE_S = 1.0
"""A widget that is removed while it has messages never handles them."""


class InputQueue:
    def __init__(self, app: GuardedApp) -> None:
        self._app, self._jobs = app, deque[Job]()
        self._task: asyncio.Task[None] | None = None

    def put(self, job: Job, *, is_next: bool = False) -> None:
        (self._jobs.appendleft if is_next else self._jobs.append)(job)
        self._task = self._task or asyncio.create_task(self._work())

    def put_after(self, seconds: float, job: Job) -> None:
        """Goes by way of the app's own queue, behind any input that is waiting there."""
        self._app.set_timer(seconds, lambda: self._app.call_later(self.put, job))

    async def join(self) -> None:
        """Returns when all input so far has had its effect."""
        await _caught_up([self._app])
        while self._task:
            await asyncio.wait([self._task])
        await settle(self._app)

    def close(self) -> None:
        self._jobs.clear()
        if self._task:
            self._task.cancel()

    async def _work(self) -> None:
        try:
            while self._jobs and not self._app.is_exiting:
                await settle(self._app)
                await self._jobs.popleft()()
        except Exception as error:
            self._app.fail(error)
        finally:
            self._task = None


async def settle(app: GuardedApp) -> None:
    """Waits until the page that is up is mounted, and none of its widgets has a message to handle."""
    for _ in range(_MOST_ROUNDS):
        if app.is_exiting or not app.screen_stack:
            return
        screen = app.screen
        busy = [node for node in screen.walk_children(with_self=True) if node.message_queue_size]
        if screen.is_mounted and not (busy or app.message_queue_size):
            return
        await _caught_up([*busy, screen, app])


async def laid_out(app: GuardedApp) -> None:
    """Waits for the next painting, if one is due. Until then, a new widget has no size and no place."""
    await settle(app)
    painted = asyncio.Event()
    app.screen.call_after_refresh(painted.set)
    await _wait_for(painted)


async def _caught_up(nodes: list[MessagePump]) -> None:
    """Waits until each has handled the messages that it has now."""
    left, done = 0, asyncio.Event()

    def arrive() -> None:
        nonlocal left
        left -= 1
        if not left:
            done.set()

    if left := sum(node.call_later(arrive) for node in nodes):
        await _wait_for(done)


async def _wait_for(event: asyncio.Event) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(_PATIENCE_S):
            await event.wait()
