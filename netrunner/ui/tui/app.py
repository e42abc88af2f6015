"""The application: which page is up, and which game is open.

Each page but the run's is imported when it is first shown, since its widgets take long to load.
"""

import asyncio
import signal
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from textual import on

from netrunner.netgen.options import RunOptions
from netrunner.session import pool, saves
from netrunner.session.career_game import CareerGame
from netrunner.session.game import Game
from netrunner.session.practice import drills
from netrunner.session.preferences import Preferences
from netrunner.session.puzzles.attempt import Attempt
from netrunner.session.puzzles.catalogue import Setup
from netrunner.session.replay import Replay
from netrunner.text.narration import NarratedEvent
from netrunner.ui.tui import navigation as to
from netrunner.ui.tui.appearance import detect_terminal
from netrunner.ui.tui.frame import Frame
from netrunner.ui.tui.run_ui import RunUI
from netrunner.ui.tui.screens.page import Page
from netrunner.ui.tui.screens.run import RunPage

if TYPE_CHECKING:
    from netrunner.session.review.comparing import Comparison


class NetrunnerApp(Frame):
    def __init__(self, opening: "Opening", preferences: Preferences | None = None) -> None:
        super().__init__(preferences or Preferences())
        self.game: Game | None = None
        self.career: CareerGame | None = None
        self._opening = opening
        self._hints_seen, self._typed_actions = set[str](), list[str]()

    def on_mount(self) -> None:
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            # Textual would otherwise leave the terminal raw. Windows has neither SIGHUP nor such handlers.
            with suppress(AttributeError, NotImplementedError):
                asyncio.get_running_loop().add_signal_handler(getattr(signal, name), self.exit)
        self._opening(self)
        for problem in self.preferences.problems:
            self.warn(problem)
        self.app_resume_signal.subscribe(self, lambda _app: self.screen.refresh(layout=True))

    def warn(self, notice: str) -> None:
        self.notify(notice, severity="warning")

    @on(to.Navigation)
    def _navigate(self, message: to.Navigation) -> None:
        ways: dict[type[to.Navigation], Callable[..., object]] = {
            to.Back: self.back,
            to.LeaveRun: self.leave,
            to.StartRun: self.start,
            to.Play: self.take_up,
            to.Resume: self.resume,
            to.ShowBriefing: self.show_briefing,
            to.ShowMessages: self.show_messages,
            to.ShowDebrief: self.show_debrief,
            to.ShowEnding: self.show_ending,
            to.ShowCareer: self._show_open_career,
            to.ShowTitle: self.show_title,
            to.ShowPractice: self.show_practice,
            to.ShowPuzzle: self.show_puzzle,
            to.ShowPuzzleAnswer: self.show_puzzle_answer,
            to.ShowSolution: self.show_solution,
            to.ShowChallenges: self.show_challenges,
            to.ShowRecords: self.show_records,
            to.ShowReview: self.show_review,
            to.Watch: self.watch_file,
            to.ToggleCodex: self.toggle_codex,
            to.ToggleSettings: self.toggle_settings,
        }
        pages = [each for each in self.screen_stack if isinstance(each, Page)]
        pages[-1].try_to(lambda: ways[type(message)](*message.arguments))
        for page in pages:
            page.is_leaving = False

    def start(self, options: RunOptions) -> None:
        """Raises SaveError, and then the page stays as it was. A drill needs no briefing."""
        page = self.play(Game.start(options))
        if drills.drill_of(options) is None:
            self.show_briefing(page.ui)

    def take_up(self, game: Game | CareerGame) -> None:
        if isinstance(game, Game):
            self.play(game)
        else:
            self.show_career(game, has_read=True)

    def resume(self, save: Path) -> None:
        """Raises SaveError."""
        # It may be the very game that was left for the title, whose file is still locked.
        self.close_games()
        self.take_up(saves.resume(save))

    def show_career(self, career: CareerGame, *, has_read: bool = False) -> None:
        """Shows the page for the career's stage. Its news come first, unless they have been read."""
        from netrunner.ui.tui.screens.career import CareerPage
        from netrunner.ui.tui.screens.career_news import NewsPage
        from netrunner.ui.tui.screens.career_start import StartPage

        if career is not self.career:
            self.close_games()
            self.career, self.game = career, None
            career.warn = self.warn
            career.remember()
        stage = career.career.life.stage
        if career.job:
            page = self.play(career.job)
            if not career.job.run.view.clock_ms:
                self.show_briefing(page.ui)
        elif stage == "start":
            self.show(StartPage(career))
        else:
            is_told = stage in ("choice", "over") or (not has_read and bool(career.news))
            self.show(NewsPage(career) if is_told else CareerPage(career))

    def _show_open_career(self, has_read: bool) -> None:
        assert self.career is not None
        self.show_career(self.career, has_read=has_read)

    def close_games(self) -> None:
        for game in (self.game, self.career):
            if game:
                game.close()

    def play(self, game: Game) -> RunPage:
        if self.game is not game and not game.options.career:
            self.close_games()
            self.career = None
        self.game, page = game, RunPage(game, self._hints_seen, self._typed_actions)
        game.warn = self.warn
        game.remember()
        self.show(page)
        return page

    def show(self, page: Page) -> None:
        """Shows a page in place of all that are open."""
        while len(self.screen_stack) > 2:
            self.pop_screen()
        if len(self.screen_stack) == 2:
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

    def show_briefing(self, ui: RunUI) -> None:
        from netrunner.ui.tui.screens.briefing import BriefingPage

        self.push_screen(BriefingPage(ui))

    def show_messages(self, history: Sequence[NarratedEvent]) -> None:
        from netrunner.ui.tui.screens.reading import MessagesPage

        self.push_screen(MessagesPage(history))

    def show_ending(self, game: Game) -> None:
        from netrunner.ui.tui.screens.debrief import DebriefPage
        from netrunner.ui.tui.screens.result import ResultPage

        self.switch_screen(ResultPage(game) if game.race else DebriefPage(game))
        self.guard.stop_at_warning()

    def show_debrief(self, game: Game) -> None:
        from netrunner.ui.tui.screens.debrief import DebriefPage

        self.push_screen(DebriefPage(game))

    def show_challenges(self, options: RunOptions | None = None, picked: str | None = None) -> None:
        from netrunner.ui.tui.screens.races import ChallengesPage

        self.show(ChallengesPage(options, picked))

    def show_records(self, code: str | None = None) -> None:
        from netrunner.ui.tui.screens.races import RecordsPage

        self.show(RecordsPage(code))

    def watch_file(self, path: Path) -> None:
        """Raises SaveError."""
        self.show_replay(Replay.follow(path))

    def show_replay(self, replay: Replay, *, is_live: bool = False, moves_on: bool = False) -> None:
        from netrunner.ui.tui.screens.replay import ReplayPage

        self.push_screen(ReplayPage(replay, is_live=is_live, moves_on=moves_on))

    def show_title(self) -> None:
        from netrunner.ui.tui.screens.title import TitlePage

        last = self.game.options if self.game else None
        self.show(TitlePage(last if last and last.scenario is None and last.key is None and not last.career else None))

    def show_practice(self, picked: str | None = None) -> None:
        from netrunner.ui.tui.screens.practice import PracticePage

        self.show(PracticePage(picked))

    def show_puzzle(self, setup: Setup | None = None) -> None:
        """Raises SaveError."""
        from netrunner.ui.tui.screens.puzzle import dealt_page

        self.show(dealt_page(setup))

    def show_puzzle_answer(self, attempt: Attempt) -> None:
        from netrunner.ui.tui.screens.puzzle_answer import PuzzleAnswerPage

        self.show(PuzzleAnswerPage(attempt))

    def show_review(self, replay: Replay, comparison: "Comparison | None" = None) -> None:
        from netrunner.ui.tui.screens.review import ReviewPage

        self.push_screen(ReviewPage(replay, comparison))

    def show_solution(self, options: RunOptions) -> None:
        from netrunner.ui.tui.screens.solution import SolutionPage

        self.push_screen(SolutionPage(options))

    def toggle_codex(self) -> None:
        from netrunner.ui.tui.screens.help import CodexPage

        self._toggle(CodexPage, CodexPage)

    def toggle_settings(self) -> None:
        from netrunner.ui.tui.screens.settings import SettingsPage

        self._toggle(SettingsPage, lambda _under: SettingsPage())

    def _toggle(self, kind: type[Page], make: Callable[[Page], Page]) -> None:
        if isinstance(self.screen, kind):
            self.pop_screen()
        elif isinstance(self.screen, Page) and not any(isinstance(each, kind) for each in self.screen_stack):
            self.push_screen(make(self.screen))


Opening: TypeAlias = Callable[[NetrunnerApp], object]
"""Puts up the first page."""


def run_app(opening: Opening, preferences: Preferences) -> Game | CareerGame | None:
    """Returns the game that was open last, now closed."""
    app = NetrunnerApp(opening, preferences)
    app.terminal = detect_terminal(app.console.color_system)
    try:
        app.run()
    finally:
        pool.stop_all()
        app.close_games()
    if app.bug:
        raise app.bug
    return app.career or app.game
