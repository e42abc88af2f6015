"""The one reader of journals. Every command that opens a save or a recording does it through `Replay`."""

from collections.abc import Generator, Iterable, Iterator
from copy import copy
from functools import cached_property
from itertools import groupby, pairwise
from pathlib import Path
from typing import Any

from attrs import evolve

from netrunner.ai.run import Run
from netrunner.content.convert import converter
from netrunner.core.ecs import World
from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import HINT, REWIND, WAIT, PastAction, is_edit
from netrunner.protocol.career import Life
from netrunner.protocol.events import Outcome
from netrunner.rules import version
from netrunner.rules.state import State
from netrunner.session.journal import migration, patches, validation
from netrunner.session.journal.frames import Frame, check_times, next_frame
from netrunner.session.journal.lines import (
    CareerCheckpoint,
    End,
    Header,
    PlayLine,
    Rewind,
    RunCheckpoint,
    RunStep,
    from_entry,
)
from netrunner.session.journal.store import Entry, Journal
from netrunner.session.loading import DamagedError, SaveError, require, structure, validating
from netrunner.session.messages import event_data
from netrunner.session.racing.codes import RULES_VERSIONS, Code, fits_a_code
from netrunner.session.racing.splits import Splits
from netrunner.text.narration import NarratedEvent

POLL_EVERY_S = 0.1
"""How often to look at a file that is being followed."""
_SNAPSHOT_EVERY = 100


class Replay:
    """A journal as typed values. Only `run_at` and `runs` need the rules.

    A file is validated as it is read, and one that fails raises DamagedError.
    """

    def __init__(self, entries: list[Entry], path: Path | None = None) -> None:
        """`path` is the file that the entries were read from, if they were."""
        self.path, self.entries = path, entries[:1]
        self.frames = list[Frame]()
        """One for each line of play, with all that was rewound."""
        self.main_line = list[Frame]()
        """The frames since the last checkpoint that no rewind has undone. A `step` is an index into them."""
        self.events = list[NarratedEvent]()
        self.events_before = list[int]()
        """For each frame, how many events came before it."""
        self._is_edited = False
        self.was_helped = False
        """A hint or a rewind was taken."""
        self.is_copy = False
        """It goes on from another journal, which is the original."""
        self._snapshots = [World()]
        """The world after every so many steps, so that a rewind need not fold them all again."""
        self._source: Generator[list[Entry], None, None] | None = None
        with validating(path):
            self.header = structure(entries[0], Header)
            self.options, self.race = self.header.options, self.header.race
            self.latest_rules = self.header.rules
            """The version that it was last played under."""
            self.is_blind = self.race is not None and self.race.blind
            self._splits = Splits(self.options.nets)
            self.extend(entries[1:])
            if path:
                self._validate()

    @classmethod
    def open(cls, path: Path) -> "Replay":
        return cls._from_any_release(Journal.read(path), path)

    @classmethod
    def follow(cls, path: Path) -> "Replay":
        """Keeps the file open for `read_more`, until `close`."""
        source = Journal.follow(path)
        replay = cls._from_any_release(next(source), path)
        replay._source = source
        return replay

    @classmethod
    def _from_any_release(cls, entries: list[Entry], path: Path) -> "Replay":
        try:
            return cls(entries, path)
        except DamagedError:
            # A later release may store words that this one does not know.
            if entries[0].get("rules") in RULES_VERSIONS:
                _refuse_newer_rules(entries, path)
            raise

    @classmethod
    def playable(cls, path: Path, entries: list[Entry]) -> "Replay":
        """For playing on, which needs options and rules that this game has."""
        _refuse_newer_rules(entries, path)
        with validating(path):
            validation.validate_options(structure(entries[0].get("options"), RunOptions, converter))
        return cls(entries, path)

    @classmethod
    def open_run(cls, path: Path) -> "Replay":
        """To practise or review."""
        replay = cls.playable(path, Journal.read(path))
        replay.refuse_career()
        with validating(path):
            for world in replay._stored_worlds(0):
                validation.validate_world(world)
        return replay

    def copy(self) -> "Replay":
        """One that can be extended apart from this. It is of no file."""
        twin = copy(self)
        vars(twin).update({name: list(value) for name, value in vars(self).items() if isinstance(value, list)})
        twin.path, twin._source, twin._splits = None, None, Splits(self.options.nets)
        return twin

    def refuse_career(self) -> None:
        if self.options.career:
            raise SaveError(f"{self.path} is a career. It can be resumed and replayed, but not practised or reviewed.")

    def read_more(self) -> bool:
        """Reads what has been added to a file that is being followed. Returns whether there was anything."""
        entries = next(self._source, []) if self._source else []
        self.extend(entries)
        return bool(entries)

    def close(self) -> None:
        if self._source:
            self._source.close()

    def extend(self, entries: Iterable[Entry]) -> None:
        with validating(self.path):
            for entry in entries:
                if isinstance(line := from_entry(entry), End):
                    require(self.frames, "it ends before it starts")
                    check_times(line.outcome.ranked_ms or 0)
                    self.frames[-1] = evolve(self.frames[-1], outcome=line.outcome)
                elif isinstance(line, PlayLine):
                    self._add(line)
                self.entries.append(entry)

    def _add(self, line: PlayLine) -> None:
        last = self.frames[-1] if self.frames else None
        frame = next_frame(last, line)
        is_life = isinstance(frame.view, Life)
        require(is_life == self.options.career or (last and not is_life), "it mixes a run and a career")
        require(frame.net < self.options.nets, "it has too many nets")
        if isinstance(line, Rewind):
            require(0 <= line.step < len(self.main_line), "a rewind goes to no step")
            del self.main_line[line.step + 1 :]
            self.latest_rules = line.rules
            self.is_copy |= any(event.facts.get("how") == "copy" for event in line.events)
        elif frame.action is None:
            self.main_line = []
        if isinstance(line, CareerCheckpoint):
            self.latest_rules = line.rules or self.latest_rules
        del self._snapshots[1 + len(self.main_line) // _SNAPSHOT_EVERY :]
        if last and isinstance(line, RunStep):
            self._is_edited |= is_edit(line.action, last.clock_ms)
        if isinstance(line, RunStep | Rewind):
            self.is_blind &= line.blind
        self.was_helped |= frame.action in (HINT, REWIND)
        self.frames.append(frame)
        self.main_line.append(frame)
        self.events_before.append(len(self.events))
        self.events += line.events

    def _validate(self) -> None:
        require(self.frames, "it has no checkpoint")
        require(self.header.rules in RULES_VERSIONS, "no code can hold its version of the rules")
        # A drill is shown without reading its scenario.
        if self.options.scenario is None or not self.options.practice:
            validation.validate_options(self.options)

    @property
    def outcome(self) -> Outcome | None:
        """Of all its nets together, or of the whole career."""
        return self.frames[-1].outcome

    @property
    def real_ms(self) -> int | None:
        return self.frames[-1].real_ms

    @property
    def net(self) -> int:
        """The latest, from 0."""
        return self.frames[-1].net

    @property
    def net_options(self) -> RunOptions:
        return self.options.of_net(self.net)

    @property
    def earlier(self) -> tuple[Outcome, ...]:
        """How each net before the latest ended."""
        return line.earlier if isinstance(line := self.main_line[0].line, RunCheckpoint) else ()

    @property
    def life(self) -> Life:
        """The latest of a career."""
        return next(frame.view for frame in reversed(self.frames) if isinstance(frame.view, Life))

    @cached_property
    def net_code(self) -> Code | None:
        """The code of its options, even if the run does not count towards it."""
        return Code.of(self.options, self.header.rules) if fits_a_code(self.options) else None

    @property
    def code(self) -> Code | None:
        """The first rules fixed the kit, so a run of theirs whose loadout was edited has none."""
        return None if self._is_edited and self.header.rules == 1 else self.net_code

    @property
    def claims_rank(self) -> bool:
        """Whether it says that it is a ranked win of a code."""
        outcome = self.outcome
        return self.code is not None and outcome is not None and outcome.ranked and outcome.ranked_ms is not None

    @property
    def has_old_rules(self) -> bool:
        """Whether it was begun under older rules than this game's."""
        return self.header.rules < version.RULES_VERSION

    @property
    def is_practice(self) -> bool:
        return self.options.practice or self.was_helped

    @property
    def settled(self) -> int:
        """How many frames are sure to stay as they are. One that ends a net waits for the line that follows it."""
        return len(self.frames) - (self.frames[-1].has_event("end") and self.outcome is None)

    @property
    def splits(self) -> Splits:
        return self._splits if self.options.career else self._splits.follow(self.frames, self.settled or 1)

    def messages(self, start: int, stop: int) -> Iterator[dict[str, Any]]:
        """The protocol's objects, less `actions`. The step that ends one net and the start of the next are one."""
        events = list[dict[str, Any]]()
        for place, frame in enumerate(self.frames[start:stop], start):
            events += map(event_data, frame.line.events)
            if not any(following.action is None for following in self.frames[place + 1 : place + 2]):
                outcome = converter.unstructure(frame.outcome)
                yield {"clock_ms": frame.clock_ms, "view": frame.view_data, "events": events, "outcome": outcome}
                events = []

    @property
    def turns(self) -> list[int]:
        """The step of each."""
        return [step for step, frame in enumerate(self.main_line) if frame.turn]

    @property
    def decisions(self) -> list[list[int]]:
        """The steps of each. Waits in a row count as one."""
        groups = groupby(self.turns, key=lambda step: self.main_line[step].turn == WAIT.text or -step)
        return [list(steps) for _, steps in groups]

    def past_actions(self, before: int | None = None) -> tuple[PastAction, ...]:
        pairs = pairwise(self.main_line[:before])
        return tuple(PastAction(last.run_view.at, frame.turn) for last, frame in pairs if frame.turn)

    def run_at(self, step: int) -> Run:
        """The run as that step leaves it, under today's rules."""
        return Run(State(migration.upgraded(self.stored_world(step))))

    def runs(self, start: int = 0) -> Iterator[Run]:
        """The run as each step from `start` leaves it."""
        state = None
        for world in map(migration.upgraded, self._stored_worlds(start)):
            yield Run(state := state.at(world) if state else State(world))

    def stored_world(self, step: int) -> World:
        """As that step left it, or the last step if there are not so many. The next line's changes apply to it."""
        count = min(step + 1, len(self.main_line))
        while (made := len(self._snapshots)) <= count // _SNAPSHOT_EVERY:
            self._snapshots.append(
                self._fold(self._snapshots[-1], (made - 1) * _SNAPSHOT_EVERY, made * _SNAPSHOT_EVERY)
            )
        world = self._fold(self._snapshots[count // _SNAPSHOT_EVERY], count - count % _SNAPSHOT_EVERY, count)
        if self.path:
            with validating(self.path):
                validation.validate_world(world)
        return world

    def _stored_worlds(self, start: int) -> Iterator[World]:
        yield (world := self.stored_world(start))
        for step in range(start + 1, len(self.main_line)):
            yield (world := self._fold(world, step, step + 1))

    def _fold(self, world: World, start: int, stop: int) -> World:
        lines = [frame.line for frame in self.main_line[start:stop]]
        layers = [line.world for line in lines if isinstance(line, RunCheckpoint)]
        layers += [line.changes for line in lines if isinstance(line, RunStep | Rewind)]
        with validating(self.path):
            return patches.patched_world(map(migration.with_new_names, layers), world)


def _refuse_newer_rules(entries: list[Entry], path: Path) -> None:
    if isinstance(rules := entries[0].get("rules"), int) and rules > (own := version.RULES_VERSION):
        raise SaveError(f"{path} was made under rules {rules}; this game has {own}. Upgrade the game.")
