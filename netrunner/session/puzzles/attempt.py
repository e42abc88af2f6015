"""One try at a puzzle. The decision is graded, and never the roll."""

from collections.abc import Callable

from attrs import frozen

from netrunner.ai.coach import verdicts
from netrunner.protocol.actions import WAIT, RefusedError
from netrunner.protocol.options import Option
from netrunner.session.controller import MacroResult, RunController, refusal_sentence
from netrunner.session.macros import BlockedError, Journey, Macro
from netrunner.session.practice.variations import game_at
from netrunner.session.puzzles import progress
from netrunner.session.puzzles.catalogue import PuzzleMove, Setup
from netrunner.session.puzzles.progress import Progress, Try
from netrunner.session.review import positions

_FRESH_NEWS = 3


@frozen
class Answer:
    action: str
    """Empty if the player gave up."""
    is_right: bool
    chance: int | None = None
    chore_for: str = ""
    """The action that the player asked for, if this one only leads up to it."""


@frozen
class Ending:
    answer: Answer
    """The last that was given."""
    before: Progress
    after: Progress

    @property
    def is_rated(self) -> bool:
        return len(self.after.rated) > len(self.before.rated)


class Attempt:
    """Its game stays at the position of the move that is asked for, or that was asked for last."""

    def __init__(self, setup: Setup) -> None:
        self.setup, self.puzzle = setup, setup.puzzle
        self.game = game_at(self.puzzle.options, setup.run, setup.news, min(_FRESH_NEWS, len(setup.news)))
        self.place = 0
        """Of the move that is asked for."""
        self.in_doubt: str | None = None
        """An answer to one of the player's own mistakes, which has no stored chance. See `ask_coach`."""
        self.ending: Ending | None = None

    @property
    def move(self) -> PuzzleMove:
        return self.puzzle.moves[self.place]

    @property
    def is_open(self) -> bool:
        return self.ending is None and self.in_doubt is None

    def accepts(self, action: str) -> bool:
        return action in (self.move.action, *self.move.also)

    def answer(self, text: str, meant: str = "") -> None:
        """`meant` is what a card's chores lead up to. Raises RefusedError, and then nothing has been graded."""
        action, move = self.game.run.act(text).action, self.move
        first, is_chain, _ = action.partition(" + ")
        if is_chain and self.accepts(first) and not self.accepts(action) and self.puzzle.rating:
            action = first
        if self.accepts(action) and self.place + 1 < len(self.puzzle.moves):
            # The line goes on as it was mined, whichever form of the move was given.
            for each in (move.action, *move.then):
                self.game.act(each)
            self.place += 1
        elif self.accepts(action):
            self.settle(Answer(action, is_right=True, chance=move.chance))
        elif self.puzzle.rating or action in move.others:
            self.settle(Answer(action, False, move.others.get(action), "" if meant == action else meant))
        else:
            self.in_doubt = action

    def ask_coach(self, on_progress: Callable[[float], None] = lambda _share: None) -> Answer:
        """For `settle`. It changes nothing, so a worker can run it and be cancelled."""
        assert self.in_doubt is not None
        position, played = positions.latest(self.game.replay), verdicts.Played((self.in_doubt,))
        judged = verdicts.judge(position, played, verdicts.STUDY_EFFORT, on_progress)
        chance = max(1, self.move.chance - round(100 * judged.loss))
        return Answer(self.in_doubt, judged.verdict not in verdicts.FAULTS, chance)

    def give_up(self) -> None:
        self.settle(Answer("", is_right=False))

    def settle(self, answer: Answer) -> None:
        before, entry = progress.read(), Try(self.puzzle.name, self.puzzle.rating, answer.is_right)
        progress.note(entry)
        self.in_doubt, self.ending = None, Ending(answer, before, Progress([*before.tries, entry]))


class PuzzleController(RunController):
    """Grades the actions of a card or a typed command in turn, up to the one that it is for."""

    def __init__(self, attempt: Attempt) -> None:
        super().__init__(attempt.game)
        self._attempt = attempt

    def run(self, macro: Macro, *options: Option) -> MacroResult:
        attempt, has_acted = self._attempt, False
        try:
            for action in (macro.steps if isinstance(macro, Journey) else macro)(self.game):
                # Waiting for a result is the card's doing, and no answer of the player's.
                if has_acted and action == WAIT.text:
                    break
                attempt.answer(action, macro.last if isinstance(macro, Journey) else "")
                has_acted = True
                if not attempt.is_open:
                    break
        except (RefusedError, BlockedError) as error:
            if not has_acted:
                return MacroResult(refusal=refusal_sentence(error) if isinstance(error, RefusedError) else str(error))
        return MacroResult(acted=has_acted, met_danger=has_acted)
