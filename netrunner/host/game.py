"""A run and its journal, kept in step: a turn counts only once it is on disk."""

from collections.abc import Callable
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING, Self

from netrunner.content.convert import converter
from netrunner.dice import keyed_number
from netrunner.dice.keyed import SEED_BYTES
from netrunner.engine import RULES_VERSION
from netrunner.host import requests
from netrunner.host.messages import event_data
from netrunner.host.recording import Recording, whole
from netrunner.narration.events import Told, briefing_event, tell
from netrunner.play import Run, RunOptions, new_run
from netrunner.protocol.actions import HINT, Note, RefusedError
from netrunner.protocol.events import Event
from netrunner.storage import folders, worlds
from netrunner.storage.journal import FORMAT, Entry, Journal, SaveError, has_ended
from netrunner.storage.patches import view_patch

if TYPE_CHECKING:
    from netrunner.training.coach.hints import Hint


class Game:
    def __init__(self, recording: Recording, run: Run, journal: Journal | None) -> None:
        self.recording, self.options, self.run = recording, recording.options, run
        self.history = [told for page in recording.pages for told in page.told]
        self._journal = journal

    @classmethod
    def start(cls, options: RunOptions, save: Path | None = None) -> "Game":
        return cls.unsaved(options).saved(save)

    @classmethod
    def unsaved(cls, options: RunOptions, run: Run | None = None) -> "Game":
        run = run or new_run(options)
        header = {"type": "header", "format": FORMAT, "rules": RULES_VERSION, "options": converter.unstructure(options)}
        checkpoint = {
            "type": "checkpoint",
            "world": worlds.dump(run.world),
            "view": converter.unstructure(run.view),
            "events": [event_data(tell(briefing_event(run.view.job)))],
        }
        return cls(Recording(header, checkpoint), run, None)

    @classmethod
    def branch(cls, source: Recording, page: int, save: Path | None = None) -> "Game":
        """A new practice run that goes on from a page of a recording, which is left alone."""
        recording = Recording(source.header, source.pages[0].entry)
        for place, each in enumerate(source.pages[1 : page + 1]):
            # What a rewind took back is not copied, so here it goes nowhere.
            recording.add({**each.entry, "step": place, "view": {}} if each.entry["type"] == "rewind" else each.entry)
        game = cls(recording, source.run_at(page), None)
        game._go_back(page, turns=0, fresh=False)
        return game.saved(save)

    @classmethod
    def resume(cls, save: Path) -> "Game":
        journal, entries = Journal.reopen(save)
        try:
            recording = Recording.of(save, entries)
            with whole(save):
                run = recording.run_at(len(recording.pages))
                # A world with a part missing fails here, and not in a front end.
                _ = run.view, run.options
            if run.outcome:
                raise SaveError(f"The run in {save} is over ({run.outcome.result}), so there is nothing to resume.")
        except BaseException:
            journal.close()
            raise
        return cls(recording, run, journal)

    def saved(self, save: Path | None) -> Self:
        entries = [self.recording.header, *(page.entry for page in self.recording.pages)]
        try:
            self._journal = Journal.create(save or folders.new_save_path(), entries)
        except SaveError as error:
            if save:
                raise
            raise SaveError(f"{error} Set NETRUNNER_HOME to a folder that can take saves.") from error
        return self

    @property
    def path(self) -> Path | None:
        return self._journal.path if self._journal else None

    @property
    def news(self) -> tuple[Told, ...]:
        """The events of the last step."""
        return self.recording.pages[-1].told

    def act(self, text: str) -> tuple[Told, ...]:
        """An action, `hint` or `rewind`. Raises RefusedError or SaveError, and then nothing has changed."""
        request = None if self.run.outcome else requests.parse(text)
        if isinstance(request, requests.Rewind):
            self.rewind(request.turns, fresh=request.fresh)
        elif request:
            self.take_hint(self.think())
        else:
            step = self.run.act(text)
            self._write({"type": "step", "action": step.action}, self.run, step.run, step.events)
        return self.news

    def think(self, progress: Callable[[float], None] = lambda _share: None) -> "Hint":
        """Changes nothing, so it can be run aside and dropped."""
        from netrunner.training.coach import hints
        from netrunner.training.coach.playouts import Position

        view, deeds = self.run.view, self.recording.deeds()
        return hints.hint(Position(view, self.run.menu, deeds, is_generated=self.options.scenario is None), progress)

    def take_hint(self, hint: "Hint") -> None:
        facts: dict[str, str | int] = {"action": hint.action, "chance": hint.points, "reason": hint.reason}
        event = Event("hint", self.run.view.clock_ms, facts)
        self._write({"type": "step", "action": HINT}, self.run, self.run.unranked(), (event,))

    def rewind(self, turns: int, *, fresh: bool = False) -> None:
        """As far as the start, if there are not so many."""
        taken = self.recording.turns[-turns:]
        if not taken:
            raise RefusedError("illegal", Note("no-turn-taken"))
        self._go_back(taken[0] - 1, len(taken), fresh=fresh)

    def _go_back(self, page: int, turns: int, *, fresh: bool) -> None:
        luck, earlier = self.run.luck, self.recording.run_at(page)
        luck = keyed_number(luck, "fresh dice") % 256**SEED_BYTES if fresh else luck
        how = "fresh" if fresh else "same" if turns else "copy"
        event = Event("rewound", earlier.view.clock_ms, {"turns": turns, "how": how})
        self._write({"type": "rewind", "step": page, "luck": luck}, earlier, earlier.unranked(luck), (event,))
        self.history = [told for each in self.recording.pages for told in each.told]

    def _write(self, heading: Entry, base: Run, after: Run, events: tuple[Event, ...]) -> None:
        news = tuple(map(tell, events))
        entry = heading | {
            "changes": worlds.dump(after.world, since=base.world),
            "events": [event_data(told) for told in news],
            "view": view_patch(self.run.view, after.view),
        }
        ending = [{"type": "end", "outcome": converter.unstructure(after.outcome)}] if after.outcome else []
        if self._journal:
            self._journal.append([entry, *ending], sync=bool(ending))
        self.recording.add(entry, news)
        self.run = after
        self.history += news
        if ending and self._journal and self.options.practice:
            from netrunner.host import progress

            progress.note_drill(self.recording, after)

    def remember(self) -> None:
        """Makes this a run that a bare `resume` can find, wherever it is saved."""
        if self.path:
            folders.remember(self.path)

    def close(self) -> None:
        if self._journal:
            self._journal.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _kind: type | None, _error: BaseException | None, _trace: TracebackType | None) -> None:
        self.close()


def latest_save() -> Path | None:
    """The unfinished run that was played last."""
    return next((save for save in folders.saves_newest_first() if not has_ended(save)), None)
