"""The run as a whole: its clock, its luck, its job and its end."""

from typing import Literal, TypeAlias

from attrs import field

from netrunner.ecs import Entity
from netrunner.protocol.events import Result
from netrunner.values import frozen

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
class Tag:
    """What rolls are keyed on: a place in the net's plan, so that neither play nor a new name changes it."""

    name: str


@frozen
class Tries:
    resolved: dict[str, int] = field(factory=dict)
    """Rolls made, by effect and target. The count keys the next roll."""
    missed: dict[str, int] = field(factory=dict)
    """Misses since the last audit, by program and target."""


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
class Job:
    kind: str
    tier: int
    player: Entity
    label: str
    target: Entity
    prize: Entity | None
    backup: Entity | None
    """The system where a lost prize turns up; None once it has."""
    pay: int
    window_ms: int
    audit_ms: int
    staff_login_ms: int
    move_prize_ms: int
    twist: str | None = None
    secured: bool = False
    """The prize has been taken, altered or wiped, so it can no longer be lost."""
    achieved: bool = False
    """For a job whose last step cannot come undone."""
    mark: Entity | None = None
    """The opponent that the job is about."""
    taken_by: Entity | None = None
    """A rival who has the prize in hand."""


@frozen
class Ending:
    result: Result
    cause: str
    clean: bool
