"""Components for the job, the run's ending, and what particular kinds of job track. All are on the root entity."""

from attrs import frozen

from netrunner.core.ecs import Entity
from netrunner.protocol.events import Result


@frozen
class Misled:
    """The briefing names the wrong system, and the decker does not know it yet."""

    system: Entity
    heading: tuple[Entity, ...]
    """Keys whose whereabouts come with the correction."""


@frozen
class Fencing:
    fence: Entity


@frozen
class Mirrored:
    copy: Entity


@frozen
class Escort:
    """A team on the ground. It sets out when the first device is switched."""

    devices: tuple[Entity, ...]
    after_ms: tuple[int, ...]
    started_ms: int | None = None
    passed: int = 0


@frozen
class Call:
    subscriber: Entity
    next_ms: int
    every_ms: int
    length_ms: int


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
    threat: str | None = None


@frozen
class Ending:
    result: Result
    cause: str
    clean: bool
