"""A run and its journal, kept in step: a turn counts only once it is on disk."""

from pathlib import Path
from types import TracebackType
from typing import Self

from cattrs.errors import BaseValidationError, ForbiddenExtraKeysError, StructureHandlerNotFoundError

from netrunner.content.convert import converter
from netrunner.engine import RULES_VERSION
from netrunner.host.messages import event_data, told_from
from netrunner.narration.events import Told, briefing_event, tell
from netrunner.play import Run, RunOptions, new_run
from netrunner.storage import folders, worlds
from netrunner.storage.journal import FORMAT, Entry, Journal, SaveError, has_ended
from netrunner.storage.patches import view_patch

_MISSHAPEN = (
    *(LookupError, TypeError, ValueError, AttributeError),
    *(BaseValidationError, ForbiddenExtraKeysError, StructureHandlerNotFoundError),
)


class Game:
    def __init__(self, options: RunOptions, run: Run, journal: Journal, steps: list[tuple[Told, ...]]) -> None:
        self.options = options
        self.run = run
        self.history = [told for step in steps for told in step]
        self.news = steps[-1]
        """The events of the last step."""
        self._journal = journal

    @classmethod
    def start(cls, options: RunOptions, save: Path | None = None) -> "Game":
        run = new_run(options)
        news = (tell(briefing_event(run.view.job)),)
        header = {"type": "header", "format": FORMAT, "rules": RULES_VERSION, "options": converter.unstructure(options)}
        checkpoint = {
            "type": "checkpoint",
            "world": worlds.dump(run.world),
            "view": converter.unstructure(run.view),
            "events": [event_data(told) for told in news],
        }
        try:
            journal = Journal.create(save or folders.new_save_path(), [header, checkpoint])
        except SaveError as error:
            if save:
                raise
            raise SaveError(f"{error} Set NETRUNNER_HOME to a folder that can take saves.") from error
        return cls(options, run, journal, [news])

    @classmethod
    def resume(cls, save: Path) -> "Game":
        journal, entries = Journal.reopen(save)
        try:
            return cls._folded(journal, entries)
        except BaseException:
            journal.close()
            raise

    @classmethod
    def _folded(cls, journal: Journal, entries: list[Entry]) -> "Game":
        path, header = journal.path, entries[0]
        try:
            if header["rules"] > RULES_VERSION:
                raise SaveError(
                    f"{path} was made under rules {header['rules']}; this game has {RULES_VERSION}. Upgrade the game."
                )
            start = max(index for index, entry in enumerate(entries) if entry["type"] == "checkpoint")
            steps = [entry for entry in entries[start + 1 :] if entry["type"] == "step"]
            run = Run(worlds.fold([entries[start]["world"], *(step["changes"] for step in steps)]))
            told = [tuple(map(told_from, entry["events"])) for entry in (entries[start], *steps)]
            options, outcome = converter.structure(header["options"], RunOptions), run.outcome
            # A world with a part missing fails here, and not in a front end.
            _ = run.view, run.options
        except _MISSHAPEN as error:
            raise SaveError(f"{path} is damaged: it does not hold a whole run. It has been left as it is.") from error
        if outcome:
            raise SaveError(f"The run in {path} is over ({outcome.result}), so there is nothing to resume.")
        return cls(options, run, journal, told)

    @property
    def path(self) -> Path:
        return self._journal.path

    def act(self, text: str) -> tuple[Told, ...]:
        """Raises RefusedError or SaveError, and then nothing has changed."""
        before, step = self.run, self.run.act(text)
        news = tuple(map(tell, step.events))
        entries: list[Entry] = [
            {
                "type": "step",
                "action": step.action,
                "changes": worlds.dump(step.run.world, since=before.world),
                "events": [event_data(told) for told in news],
                "view": view_patch(before.view, step.run.view),
            }
        ]
        if step.run.outcome:
            entries.append({"type": "end", "outcome": converter.unstructure(step.run.outcome)})
        self._journal.append(entries, sync=step.run.outcome is not None)
        self.run, self.news = step.run, news
        self.history += news
        return news

    def remember(self) -> None:
        """Makes this a run that a bare `resume` can find, wherever it is saved."""
        folders.remember(self.path)

    def close(self) -> None:
        self._journal.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _kind: type | None, _error: BaseException | None, _trace: TracebackType | None) -> None:
        self.close()


def latest_save() -> Path | None:
    """The unfinished run that was played last."""
    return next((save for save in folders.saves_newest_first() if not has_ended(save)), None)
