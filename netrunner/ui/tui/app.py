"""The application: which page is up, and which game is open."""

import asyncio
import signal
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

from textual import events
from textual.app import App

from netrunner import content
from netrunner.core.text import printable
from netrunner.netgen.options import RunOptions
from netrunner.session.career_game import CareerGame
from netrunner.session.game import Game
from netrunner.session.practice import drills
from netrunner.session.preferences import Preferences
from netrunner.session.replay import Replay
from netrunner.text.themes import forced_by
from netrunner.ui.tui import input_guard, motion
from netrunner.ui.tui.appearance import Terminal, detect_terminal
from netrunner.ui.tui.screens.briefing import BriefingPage
from netrunner.ui.tui.screens.career import CareerPage, NewsPage, StartPage
from netrunner.ui.tui.screens.debrief import DebriefPage, ResultPage
from netrunner.ui.tui.screens.help import CodexPage, CommandsPage, SearchPage
from netrunner.ui.tui.screens.page import Page
from netrunner.ui.tui.screens.practice import PracticePage, SolutionPage
from netrunner.ui.tui.screens.races import ChallengesPage, RecordsPage
from netrunner.ui.tui.screens.replay import ReplayPage
from netrunner.ui.tui.screens.review import ReviewPage
from netrunner.ui.tui.screens.run import RunPage
from netrunner.ui.tui.screens.settings import SettingsPage
from netrunner.ui.tui.screens.title import TitlePage

_OVERLAYS: dict[str, type[Page]] = {"help": CodexPage, "palette": CommandsPage, "settings": SettingsPage}


class NetrunnerApp(App[None], inherit_bindings=False):
    CSS = content.asset_text("screen.tcss")
    TITLE = "Netrunner"
    ENABLE_COMMAND_PALETTE = False

    def __init__(self, opening: "Opening", preferences: Preferences | None = None) -> None:
        # Colours go out as they are given, so that the sixteen are the terminal's own.
        super().__init__(input_guard.driver_class(), ansi_color=True)
        # No page has tooltips or toasts, so none need wait for their widgets.
        self._disable_tooltips = self._disable_notifications = True
        self.preferences = preferences or Preferences()
        self.terminal = Terminal()
        self.notice = "\n".join(self.preferences.problems)
        """Shown over the top of any page until the next key."""
        self.game: Game | None = None
        self.career: CareerGame | None = None
        self._opening = opening
        self.hints_seen: set[str] = set()
        self.bug: Exception | None = None
        self.guard = input_guard.HeldKeyGuard(self, self._take_key, self._say_key_is_held)
        self.clicks = input_guard.ClickGuard()
        self.last_key: str | None = None
        """None after a click."""
        self.last_input_at = float("inf")

    def on_mount(self) -> None:
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            # Textual would otherwise leave the terminal raw. Windows has neither SIGHUP nor such handlers.
            with suppress(AttributeError, NotImplementedError):
                asyncio.get_running_loop().add_signal_handler(getattr(signal, name), self.exit)
        self._opening(self)
        self.app_resume_signal.subscribe(self, lambda _app: self.screen.refresh(layout=True))

    async def on_event(self, event: events.Event) -> None:
        # Keys and pastes are taken here, in order, so that one typed ahead reaches the page that the last one opened.
        if isinstance(event, events.Key):
            self.guard.press(event)
            return
        if isinstance(event, events.Paste | events.MouseDown):
            self.guard.flush()
        if not isinstance(event, events.Paste):
            await super().on_event(event)
        elif isinstance(self.screen, Page):
            self.screen.take_paste(event.text)

    def _take_key(self, event: events.Key) -> None:
        if isinstance(page := self.screen, Page) and not self._exit:
            page.take_key(event.character if event.is_printable and event.character else event.key, event.time)
            if self.screen is not page:
                self.guard.stop_at_change()

    def _show_notice(self, notice: str) -> None:
        self.notice = printable(notice)

    def _say_key_is_held(self) -> None:
        if isinstance(self.screen, Page):
            self.screen.say_key_is_held()

    def obey(self, command: str, page: Page) -> bool:
        """Carries out a command that means the same on every page. Returns False for any other."""
        chosen = self.preferences
        if command == "exit":
            self.exit()
        elif command == "suspend":
            input_guard.suspend(self)
        elif command == "next-module":
            self.notice = chosen.turn_module(1) or f"{chosen.module.label}. {chosen.module.summary}"
            if forced_by(page.system_here):
                self.notice += " This system forces its own while you are in it."
        elif command == "true-names":
            chosen.shows_true_names = not chosen.shows_true_names
            self.notice = "True names." if chosen.shows_true_names else "The module's names."
        elif command in _OVERLAYS:
            self._toggle_overlay(command, page)
        else:
            return False
        return True

    def _toggle_overlay(self, command: str, page: Page) -> None:
        """Opens the codex, the commands or the settings over a page, or closes the one that is up."""
        overlay = _OVERLAYS[command]
        if isinstance(page, overlay):
            self.pop_screen()
        elif not any(isinstance(each, overlay) for each in self.screen_stack):
            self.push_screen(overlay(page) if issubclass(overlay, SearchPage) else overlay())

    def start(self, options: RunOptions) -> None:
        """Raises SaveError, and then the page stays as it was. A drill needs no briefing."""
        page = self.play(Game.start(options))
        if drills.drill_of(options) is None:
            self.push_screen(BriefingPage(page.ui))

    def take_up(self, game: Game | CareerGame) -> None:
        if isinstance(game, Game):
            self.play(game)
        else:
            self.show_career(game, has_read=True)

    def show_career(self, career: CareerGame, *, has_read: bool = False) -> None:
        """Shows the page for the career's stage. Its news come first, unless they have been read."""
        if career is not self.career:
            self.close_games()
            self.career, self.game = career, None
            career.warn = self._show_notice
            career.remember()
        stage = career.career.life.stage
        if career.job:
            page = self.play(career.job)
            if not career.job.run.view.clock_ms:
                self.push_screen(BriefingPage(page.ui))
        elif stage == "start":
            self.show(StartPage(career))
        else:
            is_told = stage in ("choice", "over") or (not has_read and bool(career.news))
            self.show(told := NewsPage(career) if is_told else CareerPage(career))
            if career.outcome and career.outcome.result == "won":
                told.show_motion(motion.for_ending(career.outcome))

    def close_games(self) -> None:
        for game in (self.game, self.career):
            if game:
                game.close()

    def play(self, game: Game) -> RunPage:
        if self.game is not game and not game.options.career:
            self.close_games()
            self.career = None
        self.game, page = game, RunPage(game, self.hints_seen)
        game.warn = self._show_notice
        game.remember()
        self.show(page)
        return page

    def show(self, page: Page) -> None:
        """Shows a page in place of all that are open."""
        while len(self.screen_stack) > 2:
            self.pop_screen()
        if isinstance(self.screen, Page):
            self.switch_screen(page)
        else:
            self.push_screen(page)

    def back(self) -> None:
        """Goes to the page underneath, or else to the title."""
        if len(self.screen_stack) > 2:
            self.pop_screen()
        else:
            self.show_title()

    def leave(self) -> None:
        """Goes from a run to the page where it would have been chosen."""
        if self.game and drills.drill_of(self.game.options):
            self.show_practice(drills.name_of(self.game.options))
        elif self.game and self.game.race:
            self.show_challenges(picked=self.game.options.seed)
        else:
            self.show_title()

    def show_ending(self, game: Game) -> None:
        self.switch_screen(page := ResultPage(game) if game.race else DebriefPage(game))
        self.guard.stop_at_warning()
        page.show_motion(motion.for_ending(game.outcome) if game.outcome else ())

    def show_challenges(self, options: RunOptions | None = None, picked: str | None = None) -> None:
        self.show(ChallengesPage(options, picked))

    def show_records(self, code: str | None = None) -> None:
        self.show(RecordsPage(code))

    def watch_file(self, path: Path) -> None:
        """Raises SaveError."""
        self.show_replay(Replay.follow(path))

    def show_replay(self, replay: Replay, *, is_live: bool = False, moves_on: bool = False) -> None:
        self.push_screen(ReplayPage(replay, is_live=is_live, moves_on=moves_on))

    def show_title(self) -> None:
        last = self.game.options if self.game else None
        self.show(TitlePage(last if last and last.scenario is None and last.key is None and not last.career else None))

    def show_practice(self, picked: str | None = None) -> None:
        self.show(PracticePage(picked))

    def show_review(self, replay: Replay) -> None:
        self.push_screen(ReviewPage(replay))

    def show_solution(self, options: RunOptions) -> None:
        self.push_screen(SolutionPage(options))

    def _handle_exception(self, error: Exception) -> None:
        # Textual's own handler prints a traceback; the command line writes a report instead.
        self.bug = self.bug or error
        self.exit()


Opening: TypeAlias = Callable[[NetrunnerApp], object]
"""Puts up the first page."""


def run_app(opening: Opening, preferences: Preferences) -> Game | CareerGame | None:
    """Returns the game that was open last, now closed."""
    app = NetrunnerApp(opening, preferences)
    app.terminal = detect_terminal(app.console.color_system)
    try:
        app.run()
    finally:
        app.close_games()
    if app.bug:
        raise app.bug
    return app.career or app.game
