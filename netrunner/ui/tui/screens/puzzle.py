"""A puzzle: the run's own page, on which a move is graded and not played."""

from collections.abc import Iterable

from netrunner.session.game import HintRequest, RewindRequest
from netrunner.session.puzzles import dealing, progress
from netrunner.session.puzzles.attempt import Answer, Attempt, PuzzleController
from netrunner.session.puzzles.catalogue import Setup
from netrunner.ui.tui.bindings import FooterKey, Offer
from netrunner.ui.tui.navigation import ShowPuzzleAnswer, ShowTitle
from netrunner.ui.tui.panes.puzzle import draw_question
from netrunner.ui.tui.rows import Block
from netrunner.ui.tui.screens.run import RunPage

_NO_USE = ("rewind", "rewind-fresh", "restart", "retrace", "retry", "background")


class PuzzlePage(RunPage):
    def __init__(self, attempt: Attempt) -> None:
        super().__init__(attempt.game, set(), [], has_hints=False)
        self.attempt, self._so_far = attempt, progress.read()
        self.ui.controller = PuzzleController(attempt)

    def draw_banner(self, width: int) -> Block:
        return draw_question(self.attempt, self._so_far, width)

    def footer_keys(self) -> Iterable[Offer]:
        keys = [each for each in super().footer_keys() if each[0] not in (*_NO_USE, "hint", "quit", "leave")]
        return keys if self.is_typing else [*keys, FooterKey("hint", "give up", 0), FooterKey("quit", "title", 2)]

    def offers(self, command: str) -> bool:
        return command not in _NO_USE

    def press(self, command: str) -> None:
        if command in ("quit", "leave"):
            self.go(ShowTitle())
        elif self.offers(command):
            super().press(command)

    def request(self, request: HintRequest | RewindRequest, *, is_sure: bool = False) -> None:
        if isinstance(request, HintRequest):
            self.ui.question = "See the answer? It counts as a miss.", self.attempt.give_up
        else:
            self.ui.notice = "A puzzle takes one answer for each move."

    def stop_work(self) -> None:
        """An answer that the coach was not left to judge is taken back."""
        if self.is_working:
            self.attempt.in_doubt = None
        super().stop_work()

    def move_on(self) -> None:
        attempt = self.attempt
        if self.is_leaving:
            return
        if attempt.ending:
            self.go(ShowPuzzleAnswer(attempt))
            self.guard.stop_at_danger()
        elif attempt.in_doubt and not self.is_working:
            self.guard.stop_at_warning()
            self.start_work(attempt.ask_coach, self._settle, "The coach is judging that. Any key takes it back.")
        else:
            # A reminder to unplug would give the next move away.
            self.ui.notice = "" if self.ui.result.acted else self.ui.notice
            super().move_on()

    def _settle(self, answer: Answer) -> None:
        self.attempt.settle(answer)
        self.move_on()


def dealt_page(setup: Setup | None) -> PuzzlePage:
    """Raises SaveError."""
    return PuzzlePage(Attempt(setup or dealing.deal()))
