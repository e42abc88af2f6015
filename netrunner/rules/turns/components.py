"""Components for the clock, luck, timers and actions under way."""

from typing import Literal, TypeAlias

from attrs import field, frozen

from netrunner.core.dice import Attempt
from netrunner.core.ecs import Entity
from netrunner.protocol.actions import Action

TimerKind: TypeAlias = Literal[
    "turn",
    "task",
    "chain",
    "launch",
    "order",
    "corrode",
    "inspect",
    "rebuild",
    "ask",
    "lapse",
    "trace",
    "reboot",
    "arrive",
    "fade",
    "jack-in",
    "audit",
    "beat",
    "raid",
    "window",
    "surge",
    "fuse",
    "expire",
    "dissolve",
    "capture",
    "job",
]


@frozen
class Clock:
    now_ms: int = 0


@frozen
class Luck:
    model: str
    key: int


@frozen
class Unranked:
    """The run is practice, or has had a hint or a rewind."""


@frozen
class RollKey:
    """The name that an entity's rolls are keyed on. It comes from the net's plan, so play never changes it."""

    name: str


@frozen
class Tries:
    resolved: dict[str, int] = field(factory=dict)
    """Rolls made, by effect and target. The count keys the next roll."""
    missed: dict[str, int] = field(factory=dict)
    """Misses since the last beat, by program and target."""


@frozen
class Timer:
    """Something that will happen to `subject`. Timers due together go by rank, lowest first."""

    kind: TimerKind
    subject: Entity
    due_ms: int
    rank: int
    by: Entity | None = None
    name: str = ""


@frozen
class Task:
    """On the timer of an action under way. It keeps the attempt that was shown, for the roll to read."""

    actor: Entity
    action: Action
    system: Entity
    subject: Entity
    started_ms: int
    attempt: Attempt | None = None
    odds_shown: bool = True

    @property
    def program(self) -> str:
        return self.action.program or ""

    @property
    def target(self) -> str:
        return self.action.target or ""


@frozen
class Chain:
    actions: tuple[Action, ...]


@frozen
class Holding:
    """The decker waits at each of his turns before this time, unasked, until something interrupts him."""

    until_ms: int


@frozen
class Foreseen:
    """Marks a decker in a copy of the world made to plan a chain, standing in a system not yet reached."""
