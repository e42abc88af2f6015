"""A career and its journal, kept in step. Each job is a `Game` that writes to the career's journal."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Never, Self

from attrs import evolve

from netrunner.ai.run import Run
from netrunner.career import Career, new_career
from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import Note, RefusedError
from netrunner.protocol.events import Outcome
from netrunner.rules import version
from netrunner.session import career_entries, entries, hall_of_fame
from netrunner.session.game import Game, RewindReason
from netrunner.session.home import folders
from netrunner.session.journal import store
from netrunner.session.journal.damage import whole
from netrunner.session.journal.reel import Reel
from netrunner.session.journal.store import Entry, Journal, SaveError
from netrunner.session.messages import told_in
from netrunner.session.racing import results
from netrunner.session.racing.tapes import Tape
from netrunner.session.recording import Recording, check_rules
from netrunner.session.saved_game import SavedGame, create_journal
from netrunner.text.events import Told

if TYPE_CHECKING:
    from netrunner.ai.coach.hints import Hint


class CareerGame(SavedGame):
    def __init__(self, lines: list[Entry], opened: Journal | None) -> None:
        super().__init__(opened)
        self.options = Recording(lines[:1]).options
        self.entries, self.notice = lines, ""
        self.career = career_entries.career_in(self.options.luck, lines)
        self.history = career_entries.told_between_jobs(lines)
        self.news = told_in(lines[-1:])
        start = career_entries.last_checkpoint(lines)
        self.job = self._job(lines[start:]) if "world" in lines[start] else None
        """The one that is being run."""

    @classmethod
    def unsaved(cls, options: RunOptions) -> Self:
        first = new_career(options.luck, options.dice)
        return cls([entries.header(options, None), career_entries.home(first)], None)

    @classmethod
    def start(cls, seed: str, dice: str, save: Path | None = None) -> Self:
        game = cls.unsaved(RunOptions(seed, dice=dice, career=True))
        game._journal = create_journal(save, game.entries)
        return game

    @classmethod
    def resumed(cls, save: Path, opened: Journal, lines: list[Entry]) -> Self:
        with whole(save):
            check_rules(save, lines)
            game = cls(lines, opened)
            game.options.check()
            _ = game.message()
        if lines[-1]["type"] == "end":
            raise SaveError(f"The career in {save} is over ({game.career.life.ending}), so there is nothing to resume.")
        if (rules := lines[0]["rules"]) < version.RULES_VERSION:
            store.back_up(save, rules)
        with whole(save):
            # It may have been cut off between a step and the line that the step calls for.
            game.write([], game.career, game.job.run if game.job else None)
        return game

    @property
    def outcome(self) -> Outcome | None:
        return self.career.outcome

    def message(self) -> dict[str, Any]:
        if self.job:
            return self.job.message() | {"events": career_entries.events(self.news)}
        return career_entries.message(self.career, self.news)

    def act(self, text: str) -> tuple[Told, ...]:
        """Raises RefusedError or SaveError, and then nothing has changed."""
        if self.job:
            self.job.act(text)
        else:
            step = self.career.act(text)
            self.write([career_entries.step(self.career, step)], step.career, None)
        return self.news

    def write(self, lines: list[Entry], career: Career, run: Run | None) -> None:
        """With the lines that they call for: the start of a run, the return from it, the end."""
        job, own = self.job, [] if run else lines
        if run and run.outcome:
            back = career.after(run.state)
            career, job, own = back.career, None, [career_entries.home(back)]
            lines = lines + own
        elif run is None and career.life.stage == "run":
            state, news = career.run()
            run = Run(state)
            lines = [*lines, career_entries.job_start(career, run, news)]
            job = self._job(lines[-1:], career, run)
        if career.outcome:
            lines = [*lines, entries.end(career.outcome)]
        if not lines:
            return
        self._append(lines, sync=lines[-1]["type"] != "step")
        self.entries += lines
        self.career, self.job, self.news = career, job, told_in(lines)
        self.history += told_in(own)
        if career.outcome and self._is_remembered and self.path:
            hall_of_fame.add(self.options, career, self.history)
            results.note_own(Tape(Reel(self.entries)), self.path)

    def _job(self, lines: list[Entry], career: Career | None = None, run: Run | None = None) -> "JobGame":
        life = (career or self.career).life
        assert life.posting is not None
        options = evolve(self.options, tier=life.posting.tier, kit=life.kit, job=life.posting.kind)
        recording = Recording([entries.header(options, None), *lines])
        return JobGame(recording, run or recording.run_at(len(recording.pages)), self)

    def remember(self) -> None:
        """A bare `resume` can then find it, and it goes in the hall of fame."""
        if self.path:
            folders.remember(self.path)
            self._is_remembered = True


class JobGame(Game):
    def __init__(self, recording: Recording, run: Run, career: CareerGame) -> None:
        super().__init__(recording, run, None)
        self.career: CareerGame = career

    def think(self, progress: Callable[[float], None] = lambda _share: None) -> "Hint":
        _refuse_help()

    def take_hint(self, hint: "Hint") -> None:
        _refuse_help()

    def rewind(self, turns: int, *, fresh: bool = False) -> None:
        _refuse_help()

    def go_back(self, page: int, turns: int, how: RewindReason) -> None:
        _refuse_help()

    def _write(self, lines: list[Entry], after: Run) -> None:
        self.career.write(lines, self.career.career, after)
        self._take_up(lines, after)


def _refuse_help() -> Never:
    raise RefusedError("illegal", Note("no-help"))
