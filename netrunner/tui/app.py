"""The application: which page is up, and which game is open."""

import asyncio
import signal
from contextlib import suppress
from pathlib import Path

from rich.console import RenderableType
from textual import events
from textual.app import App

from netrunner import content, maps
from netrunner.host import Game
from netrunner.play import RunOptions
from netrunner.tui.screens.page import Page
from netrunner.tui.screens.run import RunPage

WARM_UP_AFTER_S = 0.1


class NetrunnerApp(App[None], inherit_bindings=False):
    CSS = content.asset_text("screen.tcss")
    TITLE = "Netrunner"
    ENABLE_COMMAND_PALETTE = False

    def __init__(self, game: Game | None = None) -> None:
        super().__init__()
        self.game = game
        self.hints_seen: set[str] = set()
        self.bug: Exception | None = None

    def on_mount(self) -> None:
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            # Textual would otherwise leave the terminal raw. Windows has neither SIGHUP nor such handlers.
            with suppress(AttributeError, NotImplementedError):
                asyncio.get_running_loop().add_signal_handler(getattr(signal, name), self.exit)
        self.push_screen(RunPage(self.game, self.hints_seen) if self.game else _title())
        self.set_timer(WARM_UP_AFTER_S, maps.warm_up)

    async def on_event(self, event: events.Event) -> None:
        # Keys are taken here, in order, so that one typed ahead reaches the page that the last one opened.
        if not isinstance(event, events.Key):
            await super().on_event(event)
        elif event.key in ("ctrl+c", "ctrl+q"):
            self.exit()
        elif isinstance(self.screen, Page) and not self._exit:
            self.screen.take_key(event.character if event.is_printable and event.character else event.key, event.time)

    def start(self, options: RunOptions) -> None:
        """Raises SaveError, and then the page stays as it was."""
        from netrunner.tui.screens.briefing import BriefingPage

        page = self._play(Game.start(options))
        self.push_screen(BriefingPage(page.desk))

    def resume(self, save: Path) -> None:
        self._play(Game.resume(save))

    def show_title(self) -> None:
        self.switch_screen(_title(self.game.options if self.game else None))

    def _play(self, game: Game) -> RunPage:
        if self.game:
            self.game.close()
        self.game, page = game, RunPage(game, self.hints_seen)
        game.remember()
        self.switch_screen(page)
        return page

    def panic(self, *renderables: RenderableType) -> None:
        """Textual's input thread reports here, and would show the player a traceback."""
        from rich.traceback import Traceback

        stacks = [each.trace.stacks[0] for each in renderables if isinstance(each, Traceback)]
        if any(stack.exc_type == UnicodeDecodeError.__name__ for stack in stacks):
            self._handle_exception(
                OSError(
                    "The terminal sent a key that is not UTF-8. Any run is saved; `netrunner resume` goes on with it"
                )
            )
        else:
            self._handle_exception(RuntimeError([f"{stack.exc_type}: {stack.exc_value}" for stack in stacks]))

    def _handle_exception(self, error: Exception) -> None:
        # Textual's own handler prints a traceback; the command line writes a report instead.
        self.bug = self.bug or error
        self.exit()


def _title(last: RunOptions | None = None) -> Page:
    from netrunner.tui.screens.title import TitlePage

    return TitlePage(last)


def run_app(game: Game | None) -> Game | None:
    """Returns the game that was open last, now closed."""
    app = NetrunnerApp(game)
    try:
        app.run()
    finally:
        if app.game:
            app.game.close()
    if app.bug:
        raise app.bug
    return app.game
