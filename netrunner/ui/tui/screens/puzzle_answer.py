"""The end of a puzzle: its refutation is played on the board, and the right line can be stepped through."""

from collections.abc import Iterable

from textual.timer import Timer

from netrunner.session.puzzles import lines
from netrunner.session.puzzles.attempt import Attempt
from netrunner.session.puzzles.lines import Stop
from netrunner.text.vocabulary import reword
from netrunner.ui.tui import plans
from netrunner.ui.tui.bindings import LEFT_RIGHT, FooterKey, Offer
from netrunner.ui.tui.navigation import ShowMessages, ShowPuzzle, ShowTitle
from netrunner.ui.tui.panes.advice import ONLY_SIGN, PLAYED_SIGN, figures_row, item_of, move_row, prose_rows, steps_row
from netrunner.ui.tui.panes.puzzle import draw_result
from netrunner.ui.tui.rows import Block, Row, Span, spread, width_of
from netrunner.ui.tui.screens.stage_page import StagePage
from netrunner.ui.tui.sight import Sight

_STEP_S, _FIRST_LOOK_STEPS = 1.1, 2
_STEPS = {"left": -1, "right": 1, "page-up": -(10**6), "page-down": 10**6}


class PuzzleAnswerPage(StagePage):
    kind = "answer"

    def __init__(self, attempt: Attempt) -> None:
        super().__init__()
        assert attempt.ending is not None
        self._attempt, self._ending, self._move = attempt, attempt.ending, lines.refuted_move(attempt)
        self._right, self._wrong = lines.right_line(attempt), lines.refutation(attempt)
        self._player: Timer | None = None
        self._ticks = 0
        self._go_to(self._wrong or self._right, 0)

    def on_mount(self) -> None:
        if self._wrong and self.preferences.settings.motion:
            self._player = self.set_interval(_STEP_S, self._play_on)

    def sight(self) -> Sight:
        return self._sight

    def _go_to(self, line: list[Stop], place: int) -> None:
        self._line, self._place = line, max(0, min(len(line) - 1, place))
        stop = line[self._place]
        view, pins = stop.run.view, tuple[plans.Pin, ...]()
        if line is self._wrong and stop.action:
            pins = plans.pins_for(view, [stop.action], "keeper", ONLY_SIGN if self._place else PLAYED_SIGN)
        if line is self._right or (not self._place and self._move is self._attempt.puzzle.moves[0]):
            pins += self._pins_from(self._place)
        history = [told for each in line[: self._place + 1] for told in each.news]
        news_from = len(history) - (len(stop.news) if self._place else 0)
        cursor = plans.cursor_on(view, stop.action or "wait")
        self._sight = Sight(view, cursor, history, news_from, item_of(stop.run, stop.action), pins=pins)

    def _pins_from(self, place: int) -> tuple[plans.Pin, ...]:
        """For the moves of the right line that are still to come."""
        actions = [each.action for each in self._attempt.puzzle.moves]
        done = sum(each.is_asked for each in self._right[:place])
        pins = plans.pins_for(self._right[place].run.view, actions[done:])
        return tuple(pin._replace(sign=str(number)) for number, pin in enumerate(pins, done + 1))

    def _step(self, steps: int) -> None:
        before, was = self._sight.view, self._place
        self._go_to(self._line, was + steps)
        if self._place == was + 1:
            self.show_turn(before, self._sight.view, self._line[self._place].news)

    def _play_on(self) -> None:
        self._ticks += 1
        if self._ticks > _FIRST_LOOK_STEPS:
            self._step(1)
            self.redraw()
        if self._place == len(self._line) - 1:
            self._stop()

    def _stop(self) -> None:
        if self._player:
            self._player.stop()

    def interrupt(self) -> None:
        self._stop()
        super().interrupt()

    def paint(self) -> None:
        self.show_banner(draw_result(self._attempt, self._ending, self.app.size.width))
        self.show_controls(self._lines)
        self.show_sight(self._sight)

    def _lines(self, width: int) -> Block:
        moves, is_right = self._attempt.puzzle.moves, self._line is self._right
        steps, chance = (
            steps_row([each.action for each in moves], width - 18),
            Span(f"wins {moves[0].chance}% ", "good"),
        )
        rows = [move_row("Right", steps, (chance,), width, is_shown=is_right)]
        if self._wrong:
            tempting, others = self._wrong[0].action, self._move.others
            chance = Span(f"wins {others[tempting]}% " if tempting in others else "", "danger")
            named = Span(f" {PLAYED_SIGN} ", "keeper"), Span(f" {tempting}", "bright")
            rows.append(move_row("Wrong", named, (chance,), width, is_shown=not is_right))
        done = sum(each.is_asked for each in self._right[: self._place + 1])
        reason = (moves[done - 1] if is_right else self._move).reason
        ink = "good" if self._ending.answer.is_right else "warn"
        rows += (
            prose_rows(lines.verdict(self._attempt, self._ending), width, ink)
            if self._place == 0
            else [self._step_row(width)]
        )
        gap: Block = [] if self.has_class("-short") else [()]
        return [*gap, *rows, *prose_rows(reword(reason), width, "hint")]

    def _step_row(self, width: int) -> Row:
        stop = self._line[self._place]
        is_lost = stop.run.outcome is not None and stop.run.outcome.result != "won"
        now = Span(f" {stop.action or lines.how_it_ends(stop) or 'and the run goes on'}", "danger" if is_lost else "")
        left = Span(f" Step {self._place + 1} of {len(self._line)}:", "dim"), now
        return spread(left, figures_row(stop.run.view, self._sight.item, width - width_of(left) - 1), width)

    def footer_keys(self) -> Iterable[Offer]:
        other = [("other-line", "right line" if self._line is self._wrong else "wrong line")] if self._wrong else []
        keys: list[Offer] = [("confirm", "next puzzle"), (LEFT_RIGHT, "step"), *other]
        return [
            *keys,
            FooterKey("next-pane", priority=1),
            FooterKey("again", priority=2),
            FooterKey("quit", "title", 0),
        ]

    def takes_key(self, key: str) -> bool:
        """The news offers the run's key for the log."""
        keymap = self.preferences.keymap
        if is_for_the_log := keymap.command("run", key) == "messages" and not keymap.command(self.kind, key):
            self.press("messages")
        return is_for_the_log

    def press(self, command: str) -> None:
        if command in _STEPS:
            self._step(_STEPS[command])
        elif command == "other-line" and self._wrong:
            self._go_to(self._right if self._line is self._wrong else self._wrong, 0)
        elif command in ("confirm", "again"):
            self.go(ShowPuzzle(self._attempt.setup if command == "again" else None))
        elif command == "messages":
            self.go(ShowMessages(self._sight.history))
        elif command in ("quit", "cancel"):
            self.go(ShowTitle())
        else:
            self.steer(command)
