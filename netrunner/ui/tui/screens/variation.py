"""A variation: the run's own page over a review, on an unsaved copy of one of its positions."""

from collections.abc import Iterable

from netrunner.session.game import Game
from netrunner.text import endings
from netrunner.text.words import clock
from netrunner.ui.tui.appearance import key_for
from netrunner.ui.tui.bindings import FooterKey, Offer
from netrunner.ui.tui.navigation import Back
from netrunner.ui.tui.rows import Block, Press, Span, inked, spread
from netrunner.ui.tui.run_ui import RunUI
from netrunner.ui.tui.screens.run import RunPage

_WHEN_OVER = ("rewind", "rewind-fresh", "messages", "next-pane")


class VariationPage(RunPage):
    def __init__(self, game: Game, decision: int) -> None:
        super().__init__(game, set(), [], has_hints=False)
        self._decision = decision

    def draw_banner(self, width: int) -> Block:
        outcome = self.ui.game.run.outcome
        state = Span(f" From decision {self._decision}. Nothing is saved.", "bright")
        if outcome:
            text = f" {endings.verdict(outcome).capitalize()} at {clock(outcome.clock_ms)} s."
            state = Span(text, "good" if outcome.result == "won" else "danger")
        back = Span(key_for("quit"), "key", Press("quit")), Span(" back to the review ", "", Press("quit"))
        return [inked(spread((Span(" VARIATION ", "cursor"), state), back, width), "picked")]

    def footer_keys(self) -> Iterable[Offer]:
        if self.ui.game.run.outcome:
            return FooterKey("rewind", priority=0), "next-pane", FooterKey("quit", "back to the review", 0)
        return [each for each in super().footer_keys() if each[0] not in ("quit", "leave")]

    def offers(self, command: str) -> bool:
        return command != "briefing" and super().offers(command)

    def press(self, command: str) -> None:
        is_over = self.ui.game.run.outcome is not None
        if command in ("quit", "leave") or (command in ("cancel", "confirm") and is_over):
            self.stop_work()
            self.go(Back())
        elif command != "briefing" and (not is_over or command in _WHEN_OVER):
            super().press(command)

    def paste(self, text: str) -> None:
        if not self.ui.game.run.outcome:
            super().paste(text)

    def end(self) -> None:
        self.guard.stop_at_warning()

    def look_afresh(self) -> None:
        self.ui = RunUI(self.ui.game, set(), has_hints=False)
        self.restyle()
