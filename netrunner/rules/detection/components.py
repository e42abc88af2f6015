"""Components for the Alert, logs, Traces and tripwires."""

from attrs import field, frozen

from netrunner.core.ecs import Entity


@frozen
class Alert:
    level: int = 0
    raised_ms: dict[str, int] = field(factory=dict)
    """When each Alarm or keeper last raised it."""
    least: int = 0
    distracted: bool = False
    """The next audit skips this owner."""
    rewired: str | None = None
    caused: int = 0
    """The levels that intruders have caused, and that have not been calmed."""


@frozen
class LogEntry:
    """A line of evidence."""

    by: Entity
    area: str
    at_ms: int
    noise_ms: int = 0
    """How much nearer it brought the schedule."""


@frozen
class Log:
    area: str
    printed: bool = False
    entries: tuple[LogEntry, ...] = ()
    unaudited: bool = False
    cleaned_ms: int | None = None
    erased: tuple[LogEntry, ...] = ()
    """Evidence that was edited out, and could be recovered."""

    def on(self, decker: Entity) -> tuple[LogEntry, ...]:
        return tuple(entry for entry in self.entries if entry.by == decker)


@frozen
class Tracing:
    """On a Trace that has started. It stays while the piece is dead, so that a rebuilt one resumes."""

    quarry: Entity
    path: tuple[Entity, ...]
    started_ms: int
    step: int = 0
    hop: int = 0
    misses: int = 0
    cut: bool = False
    """Its quarry was cut off, and it runs on along the old line."""


@frozen
class Located:
    """A Trace has reached this decker's home, or a line was left standing."""


@frozen
class Misdirecting:
    system: Entity
    skill: int
    age_months: int = 0


@frozen
class Tripwire:
    by: Entity
    system: Entity
    area: str
    seen_by: tuple[Entity, ...] = ()


@frozen
class Spotted:
    """On an intruder whom a keeper or a rival has seen."""
