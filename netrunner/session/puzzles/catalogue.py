"""What a puzzle is, and the ones that come with the game. Actions are canonical texts, and chances are percentages."""

from collections.abc import Iterable
from functools import cache
from itertools import groupby
from typing import Annotated, TypeAlias

import tomli
import tomli_w
from attrs import field, frozen
from cattrs import Converter

from netrunner import content
from netrunner.ai.run import Run, new_run
from netrunner.netgen.options import RunOptions
from netrunner.protocol.events import Event
from netrunner.text.narration import NarratedEvent, narrate

Script: TypeAlias = Annotated[tuple[str, ...], "script"]
"""Actions in turn. The catalogue holds them as one text, such as `go floor; wait * 12`."""


@frozen
class Refutation:
    actions: Script
    """The most tempting wrong action, and those that follow it to the loss, each wait included."""
    luck: int
    """The key that the dice are given at the move's position, so that these play out."""


@frozen
class PuzzleMove:
    action: str
    chance: int
    """To win, after it."""
    reason: str
    others: dict[str, int] = field(factory=dict)
    """The chance after each other open action, at normal pace."""
    refutation: Refutation | None = None
    also: tuple[str, ...] = ()
    """Actions that count as the same move, such as its other paces."""
    then: tuple[str, ...] = ()
    """Actions that lead on to the next move and are not asked for, such as the waits for this one's result."""


@frozen
class Puzzle:
    name: str
    """In lower case, with no spaces. The records know a puzzle by it, so another position needs another name."""
    rating: int
    themes: tuple[str, ...]
    options: RunOptions
    before: Script
    """The actions that lead to the position, under the options' own dice."""
    luck: int
    """The key that the dice are given at the position, so that the right line plays out."""
    moves: tuple[PuzzleMove, ...]

    def position(self) -> Run:
        return self.setup().run

    def setup(self) -> "Setup":
        """Raises RefusedError, if the rules have changed under it."""
        run, events = new_run(self.options), list[Event]()
        for action in self.before:
            step = run.act(action)
            run = step.run
            events += step.events
        return Setup(self, run.unranked(self.luck), tuple(map(narrate, events)))


@frozen
class Setup:
    """A puzzle that is ready to be tried."""

    puzzle: Puzzle
    run: Run
    news: tuple[NarratedEvent, ...]
    """What has led to the position."""


@frozen
class Catalogue:
    puzzles: tuple[Puzzle, ...]


def _script_text(actions: Script) -> str:
    counts = ((action, len(list(alike))) for action, alike in groupby(actions))
    return "; ".join(action if count == 1 else f"{action} * {count}" for action, count in counts)


def _script_of(text: str, _kind: object) -> Script:
    parts = (part.partition(" * ") for part in text.split("; ") if part)
    return tuple(action for action, _, count in parts for _ in range(int(count or 1)))


_converter = Converter(omit_if_default=True)
_converter.register_unstructure_hook_func(lambda kind: kind == Script, _script_text)
_converter.register_structure_hook_func(lambda kind: kind == Script, _script_of)


@cache
def shipped() -> tuple[Puzzle, ...]:
    return from_toml(content.asset_text("puzzles.toml"))


def from_toml(text: str) -> tuple[Puzzle, ...]:
    return _converter.structure(tomli.loads(text), Catalogue).puzzles


def played(run: Run, actions: Iterable[str]) -> Run:
    """Raises RefusedError."""
    for action in actions:
        run = run.act(action).run
    return run


def as_toml(puzzles: Iterable[Puzzle]) -> str:
    """The text of `assets/puzzles.toml`."""
    return tomli_w.dumps(_converter.unstructure(Catalogue(tuple(puzzles))))
