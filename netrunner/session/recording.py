"""A journal as the line of play that it ends on, with whatever was rewound left out."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from pathlib import Path
from typing import TYPE_CHECKING

from attrs import frozen

from netrunner.ai.run import Run
from netrunner.content.convert import converter
from netrunner.core.ecs import World
from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import HINT, WAIT, PastAction
from netrunner.protocol.events import Outcome
from netrunner.rules import version
from netrunner.rules.state import State
from netrunner.session.journal import worlds
from netrunner.session.journal.damage import whole
from netrunner.session.journal.store import Entry, Journal, SaveError
from netrunner.session.messages import told_from
from netrunner.text.events import Told

if TYPE_CHECKING:
    from netrunner.session.racing.tapes import Tape

_SNAPSHOT_EVERY = 100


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


def check_rules(path: Path, entries: list[Entry]) -> None:
    if (rules := entries[0]["rules"]) > (own := version.RULES_VERSION):
        raise SaveError(f"{path} was made under rules {rules}; this game has {own}. Upgrade the game.")


def is_career(entries: list[Entry]) -> bool:
    options = entries[0].get("options")
    return isinstance(options, dict) and options.get("career") is True


class Recording:
    def __init__(self, entries: list[Entry]) -> None:
        self.entries = entries[:1]
        self.options = converter.structure(entries[0]["options"], RunOptions)
        self.rules = converter.structure(entries[0]["rules"], int)
        """The version that it was last played under."""
        self.pages = list[Page]()
        """Of the latest net."""
        self.earlier: tuple[Outcome, ...] = ()
        """How each net before it ended."""
        self.was_helped = False
        """By a hint or a rewind."""
        self.is_copy = False
        """It goes on from another journal, which is the original."""
        self._snapshots = [World()]
        """The world after every so many pages, so that a rewind need not fold them all again."""
        self._tape: Tape | None = None
        self.extend(entries[1:])

    @classmethod
    def open(cls, path: Path) -> "Recording":
        return cls.of(path, Journal.read(path))

    @classmethod
    def of(cls, path: Path, entries: list[Entry]) -> "Recording":
        with whole(path):
            check_rules(path, entries)
            if is_career(entries):
                raise SaveError(f"{path} is a career. It can be resumed and replayed, but not practised or reviewed.")
            recording = cls(entries)
            recording.options.check()
            _ = recording.pages[0]
        return recording

    def extend(self, entries: list[Entry]) -> None:
        for entry in entries:
            if entry["type"] == "checkpoint":
                self.pages, self.earlier = [], converter.structure(entry["earlier"], tuple[Outcome, ...])
                del self._snapshots[1:]
            elif entry["type"] == "rewind":
                del self.pages[entry["step"] + 1 :]
                del self._snapshots[1 + len(self.pages) // _SNAPSHOT_EVERY :]
                self.rules = converter.structure(entry["rules"], int)
            elif entry["type"] != "step":
                continue
            at = entry["view"].get("at") or self.pages[-1].at
            self.pages.append(Page(entry, tuple(map(told_from, entry["events"])), at))
            self.is_copy |= any(told.kind == "rewound" and told.facts["how"] == "copy" for told in self.pages[-1].told)
            self.was_helped |= len(self.pages) > 1 and self.pages[-1].action is None
        self.entries += entries
        if self._tape:
            self._tape.reel.extend(entries)

    @property
    def tape(self) -> "Tape":
        """Most runs do not need it until they end, and should not wait for it to start."""
        from netrunner.session.journal.reel import Reel
        from netrunner.session.racing.tapes import Tape

        self._tape = self._tape or Tape(Reel(self.entries))
        return self._tape

    @property
    def net_options(self) -> RunOptions:
        return self.options.of_net(len(self.earlier))

    @property
    def turns(self) -> list[int]:
        """The page of each."""
        return [index for index, page in enumerate(self.pages) if page.action]

    @property
    def decisions(self) -> list[list[int]]:
        """The pages of each. Waits in a row count as one."""
        runs = groupby(self.turns, key=lambda page: self.pages[page].action == WAIT.text or -page)
        return [list(pages) for _, pages in runs]

    def run_at(self, page: int) -> Run:
        """As that page leaves it."""
        count = len(range(len(self.pages))[: page + 1])
        while len(self._snapshots) <= count // _SNAPSHOT_EVERY:
            self._snapshots.append(self._folded(len(self._snapshots) - 1, len(self._snapshots) * _SNAPSHOT_EVERY))
        return Run(State(self._folded(count // _SNAPSHOT_EVERY, count)))

    def _folded(self, snapshot: int, count: int) -> World:
        layers = (each.layer for each in self.pages[snapshot * _SNAPSHOT_EVERY : count])
        return worlds.fold(layers, self._snapshots[snapshot])

    def runs(self, start: int = 0) -> Iterator[Run]:
        """As each page from that one leaves it."""
        run = None
        for page in self.pages[start:]:
            run = Run(run.state.at(worlds.fold([page.layer], run.world))) if run else self.run_at(start)
            yield run

    def deeds(self, before: int | None = None) -> tuple[PastAction, ...]:
        pages = self.pages[:before]
        return tuple(PastAction(last.at, page.action) for last, page in pairwise(pages) if page.action)
