"""Pilot as a player: its input goes through the input guard, and it reads the screen as a terminal would show it."""

import asyncio
from contextlib import asynccontextmanager

from attrs import evolve
from rich.cells import cell_len
from textual import events
from textual.app import App
from textual.color import Color
from textual.keys import key_to_character
from textual.pilot import Pilot
from textual.renderables.background_screen import BackgroundScreen

from netrunner.ui.tui.command_palette import CommandsPalette
from netrunner.ui.tui.input_guard import textual_key

PATIENCE_S = 120


def segments_of(app):
    """The screen as lines of Rich segments, with their styles, whatever widgets draw it."""
    options = app.console.options.update(width=app.size.width, height=app.size.height)
    return app.console.render_lines(BackgroundScreen(app.screen, Color(0, 0, 0, 0)), options, pad=False)


def shown(app):
    """The screen as text."""
    return "\n".join("".join(segment.text for segment in line) for line in segments_of(app))


def place_of(app, text):
    """The cell where the text first starts."""
    lines = enumerate(shown(app).split("\n"))
    places = [(cell_len(line[: line.index(text)]), y) for y, line in lines if text in line]
    assert places, f"{text!r} is not in:\n{shown(app)}"
    return places[0]


def key_event(key, at=None, kind=events.Key):
    """`key` is a character, or Textual's name for a key. `at` is when it was typed, by `time.monotonic`."""
    event = kind(textual_key(key), key if len(key) == 1 else key_to_character(key))
    event.time = at or event.time
    return event


def mouse_event(kind, place, button=1):
    return kind(None, *place, 0, 0, button, shift=False, meta=False, ctrl=False)


class Player(Pilot):
    async def send(self, *inputs):
        """All at once, as if typed ahead. It waits for their effect, but not for the screen to be painted."""
        for each in inputs:
            self.app.post_message(key_event(each) if isinstance(each, str) else each)
        await self.app.inputs.join()
        if self.app.bug:
            raise self.app.bug

    async def press(self, *keys):
        for key in keys:
            await self.send(key)
        await self.pause()

    async def paste(self, text):
        await self.send(events.Paste(text))
        await self.pause()

    async def click(self, text=None, *, offset=None, button=1, times=1):
        """On some text, or else on a cell."""
        place = offset or place_of(self.app, text)
        await self.send(*(mouse_event(kind, place, button) for kind in (events.MouseDown, events.MouseUp) * times))
        await self.pause()

    async def pause(self, delay=None):
        """Waits until the screen has caught up. The footer is built after one painting, and shown in the next."""
        await asyncio.sleep(delay or 0)
        for _ in range(2):
            await self.send()
            await self.app.animator.wait_until_complete()
            if isinstance(self.app.screen, CommandsPalette):
                await self.app.screen.finish_search()
            if not self.app.is_exiting:
                painted = asyncio.Event()
                self.app.screen.call_after_refresh(painted.set)
                await self._wait_for(painted)
        await self.send()

    async def resize_terminal(self, width, height):
        await super().resize_terminal(width, height)
        async with asyncio.timeout(PATIENCE_S):
            while self.app.screen.size != (width, height):
                await self.pause()
        await self.pause()

    async def see(self, text):
        """Waits for text that a timer or a worker will bring."""
        for _ in range(PATIENCE_S * 20):
            if text in shown(self.app):
                return
            await self.pause(0.05)
        raise AssertionError(f"{text!r} never came:\n{shown(self.app)}")

    async def _wait_for(self, painted):
        screen = self.app.screen
        async with asyncio.timeout(PATIENCE_S):
            while not (painted.is_set() or self.app.is_exiting or self.app.screen is not screen):
                await asyncio.sleep(0.002)


@asynccontextmanager
async def run_test(app, *, size=(80, 24), motion=False):
    """Stands in for `App.run_test`, which would hide notices and go round the guard.

    Motion is off unless it is asked for, so that what the screen shows does not depend on the time.
    """
    if not motion:
        app.preferences.settings = evolve(app.preferences.settings, motion=False)
    async with App.run_test(app, size=size, notifications=True):
        player = Player(app)
        await player.pause()
        yield player
