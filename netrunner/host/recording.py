"""A journal as the line of play that it ends on, with whatever was rewound left out."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby, pairwise
from pathlib import Path

from attrs import frozen
from cattrs.errors import BaseValidationError, ForbiddenExtraKeysError, StructureHandlerNotFoundError

from netrunner.content.by_hand import BadFileError
from netrunner.content.convert import converter
from netrunner.engine import RULES_VERSION
from netrunner.host.messages import told_from
from netrunner.minds.planner.situation import WAIT
from netrunner.narration.events import Told
from netrunner.play import Run, RunOptions
from netrunner.protocol.actions import HINT, Deed
from netrunner.storage import worlds
from netrunner.storage.journal import Entry, Journal, SaveError

_MISSHAPEN = (
    *(LookupError, TypeError, ValueError, AttributeError, BadFileError),
    *(BaseValidationError, ForbiddenExtraKeysError, StructureHandlerNotFoundError),
)


@frozen
class Page:
    """A checkpoint, a step or a rewind."""

    entry: Entry
    told: tuple[Told, ...]
    at: str
    """Where it leaves the player."""

    @property
    def layer(self) -> worlds.Tables:
        layer: worlds.Tables = self.entry["world" if self.entry["type"] == "checkpoint" else "changes"]
        return layer

    @property
    def action(self) -> str | None:
        """None unless it is a turn of the run."""
        return self.entry["action"] if self.entry["type"] == "step" and self.entry["action"] != HINT else None


class Recording:
    def __init__(self, header: Entry, checkpoint: Entry) -> None:
        self.header = header
        self.options = converter.structure(header["options"], RunOptions)
        self.pages = list[Page]()
        self.was_helped = False
        """By a hint or a rewind."""
        self.add(checkpoint)

    @classmethod
    def open(cls, path: Path) -> "Recording":
        return cls.of(path, Journal.read(path))

    @classmethod
    def of(cls, path: Path, entries: list[Entry]) -> "Recording":
        with whole(path):
            if (rules := entries[0]["rules"]) > RULES_VERSION:
                raise SaveError(
                    f"{path} was made under rules {rules}; this game has {RULES_VERSION}. Upgrade the game."
                )
            start = max(index for index, entry in enumerate(entries) if entry["type"] == "checkpoint")
            recording = cls(entries[0], entries[start])
            for entry in (entry for entry in entries[start + 1 :] if entry["type"] in ("step", "rewind")):
                recording.add(entry)
            _ = recording.options.typed
        return recording

    def add(self, entry: Entry, told: tuple[Told, ...] | None = None) -> None:
        if entry["type"] == "rewind":
            del self.pages[entry["step"] + 1 :]
        at = entry["view"].get("at") if entry["type"] != "rewind" else None
        told = tuple(map(told_from, entry["events"])) if told is None else told
        self.pages.append(Page(entry, told, at or self.pages[-1].at))
        self.was_helped |= len(self.pages) > 1 and self.pages[-1].action is None

    @property
    def turns(self) -> list[int]:
        """The page of each."""
        return [index for index, page in enumerate(self.pages) if page.action]

    @property
    def decisions(self) -> list[list[int]]:
        """The pages of each. Waits in a row count as one."""
        runs = groupby(self.turns, key=lambda page: self.pages[page].action == WAIT or -page)
        return [list(pages) for _, pages in runs]

    def run_at(self, page: int) -> Run:
        """As that page leaves it."""
        return Run(worlds.fold(each.layer for each in self.pages[: page + 1]))

    def runs(self) -> Iterator[Run]:
        """As each page leaves it."""
        run = None
        for page in self.pages:
            run = run.with_world(worlds.fold([page.layer], run.world)) if run else self.run_at(0)
            yield run

    def deeds(self, before: int | None = None) -> tuple[Deed, ...]:
        pages = self.pages[:before]
        return tuple(Deed(last.at, page.action) for last, page in pairwise(pages) if page.action)


@contextmanager
def whole(path: Path) -> Iterator[None]:
    """Whatever goes wrong in making sense of a journal is the journal's fault."""
    try:
        yield
    except _MISSHAPEN as error:
        raise SaveError(f"{path} is damaged: it does not hold a whole run. It has been left as it is.") from error
