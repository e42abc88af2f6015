"""A career and its journal, kept in step. Each job is a `Game` that writes to the career's journal."""

from pathlib import Path
from typing import Any, Self

from attrs import evolve

from netrunner.ai.run import Run
from netrunner.career.state import Career, CareerUpdate, new_career
from netrunner.content.convert import converter
from netrunner.netgen.options import RunOptions
from netrunner.protocol.career import Life
from netrunner.protocol.events import Event, Outcome
from netrunner.rules import version
from netrunner.session import hall_of_fame, messages
from netrunner.session.game import Game
from netrunner.session.journal import store, validation
from netrunner.session.journal.lines import (
    CareerCheckpoint,
    CareerStep,
    End,
    JournalLine,
    Rewind,
    RunStep,
    checkpoint,
    header,
    to_entry,
)
from netrunner.session.journal.store import Journal
from netrunner.session.loading import SaveError, require, structure, validating
from netrunner.session.racing import results
from netrunner.session.replay import Replay
from netrunner.session.saved_game import SavedGame
from netrunner.text.narration import NarratedEvent, narrate


class CareerGame(SavedGame):
    def __init__(self, replay: Replay, journal: Journal | None) -> None:
        super().__init__(replay, journal)
        self.history = list[NarratedEvent]()
        """The events between jobs."""
        for frame in replay.frames:
            if isinstance(frame.line, CareerCheckpoint | CareerStep):
                self.history += frame.line.events
                view, secrets = frame.view_data, frame.line.secrets
        is_in_a_job = not isinstance(replay.frames[-1].view, Life)
        with validating(replay.path):
            life = structure({key: view[key] for key in view if key not in messages.OFF_THE_NET}, Life, converter)
            validation.validate_life(life)
            require(life.stage == "run" or not is_in_a_job, "it is in a job that it never took")
        self.career = Career(self.options.luck, life, secrets)
        self.job = JobGame(self, replay.run_at(len(replay.main_line))) if is_in_a_job else None
        """The job that is being run."""

    @classmethod
    def unsaved(cls, options: RunOptions) -> Self:
        first = arrival(new_career(options.luck, options.dice))
        return cls(Replay([to_entry(header(options)), to_entry(first)]), None)

    @classmethod
    def start(cls, seed: str, dice: str, save: Path | None = None) -> Self:
        return cls.unsaved(RunOptions(seed, dice=dice, career=True)).saved(save)

    @classmethod
    def resumed(cls, replay: Replay, journal: Journal) -> Self:
        game, save = cls(replay, journal), journal.path
        if replay.outcome:
            raise SaveError(f"The career in {save} is over ({game.career.life.ending}), so there is nothing to resume.")
        if has_old_rules := replay.latest_rules < version.RULES_VERSION:
            store.back_up(save, replay.latest_rules)
        # It may have been cut off between a step and the line that the step calls for.
        game.write([], game.career, game.job.run if game.job else None)
        if has_old_rules and not game.outcome:
            game._take_up_new_rules()
        return game

    def _take_up_new_rules(self) -> None:
        if self.job:
            self.job.take_up_new_rules()
        else:
            told = narrate(Event("rewound", 0, {"turns": 0, "how": "rules", "week": self.career.life.week}))
            line = arrival(CareerUpdate("", (told,), self.career))
            self.write([evolve(line, rules=version.RULES_VERSION)], self.career, None)

    @property
    def outcome(self) -> Outcome | None:
        return self.career.outcome

    def message(self) -> dict[str, Any]:
        """This turn, in the JSON protocol."""
        if self.job:
            return messages.message(self.job.run, self.news)
        return messages.career_message(self.career, self.news)

    def act(self, text: str) -> tuple[NarratedEvent, ...]:
        """Raises RefusedError or SaveError, and then nothing has changed."""
        if self.job:
            self.job.act(text)
        else:
            step = self.career.act(text)
            old, new = messages.life_data(self.career.life), messages.life_data(step.career.life)
            patch = {key: value for key, value in new.items() if value != old[key]}
            self.write([CareerStep(step.action, step.career.secrets, step.news, patch)], step.career, None)
        return self.news

    def write(self, lines: list[JournalLine], career: Career, run: Run | None) -> None:
        """Also writes what those lines call for: the start of a run, the return from it, or the end."""
        job, new_run = self.job, None
        if run and run.outcome:
            back = career.after(run.state)
            career, job, lines = back.career, None, [*lines, arrival(back)]
        elif run is None and career.life.stage == "run":
            state, news = career.run()
            lines = [*lines, checkpoint(new_run := Run(state), news=news)]
        if career.outcome:
            lines = [*lines, End(career.outcome)]
        if not lines:
            return
        self._append(lines, sync=not isinstance(lines[-1], RunStep | CareerStep))
        self.career = career
        self.job = JobGame(self, new_run) if new_run else job
        self.history += [
            told for line in lines if isinstance(line, CareerCheckpoint | CareerStep) for told in line.events
        ]
        if career.outcome and self._is_remembered and self.path:
            hall_of_fame.add(self.replay, self.history)
            results.note_own(self.replay, self.path)


class JobGame(Game):
    def __init__(self, career: CareerGame, run: Run) -> None:
        super().__init__(career.replay, run, None)
        life, self._career = career.career.life, career
        assert life.posting is not None
        self.options = evolve(career.options, tier=life.posting.tier, kit=life.kit, job=life.posting.kind)

    def _write(self, line: RunStep | Rewind | None, after: Run) -> None:
        assert line is not None
        self._career.write([line], self._career.career, after)
        self.run, self.news = after, line.events
        self.history += self.news


def arrival(step: CareerUpdate) -> CareerCheckpoint:
    """The line for the start of a career, or for the return from a job."""
    return CareerCheckpoint((), step.career.secrets, messages.life_data(step.career.life), step.news)
