"""Owners, systems, links and what systems hold."""

from typing import Literal

from attrs import field

from netrunner.ecs import Entity
from netrunner.engine.components.decker import Copy
from netrunner.protocol.view import FileKind, FileState, KeyKind, Security
from netrunner.values import frozen


@frozen
class Owner:
    name: str
    systems: tuple[Entity, ...]


@frozen
class Alert:
    level: int = 0
    raised_ms: dict[str, int] = field(factory=dict)
    """When each Alarm or keeper last raised it."""
    least: int = 0
    distracted: bool = False
    """The next audit passes this owner by."""
    rewired: str | None = None


@frozen
class System:
    name: str
    label: str
    kind: str
    security: Security
    owner: Entity
    city: str
    complexity: int
    phase_ms: int
    ice_skill: int
    cover: int
    lag_percent: int
    areas: tuple[str, ...]
    """The first is where callers arrive."""
    staff_offset_ms: int = 0
    trusts: tuple[Entity, ...] = ()
    trusted_only: bool = False
    ice_age_months: int = 0
    tuning: str = "stock"
    mile: int = 0
    """Where its city lies along the trunk."""
    lines: int = 16
    busy_percent: int = 0
    """How much of the time each line is in use."""
    listed: bool = True
    protocol: str | None = None
    cores: int = 1
    hardened: bool = False
    subscribers: tuple[Entity, ...] = ()


@frozen
class Contents:
    ice: tuple[Entity, ...] = ()
    files: tuple[Entity, ...] = ()
    links: tuple[Entity, ...] = ()
    devices: tuple[Entity, ...] = ()


@frozen
class Down:
    """The system is restarting, or wrecked."""


@frozen
class Entry:
    """A line of evidence."""

    by: Entity
    area: str
    at_ms: int


@frozen
class Log:
    area: str
    printed: bool = False
    entries: tuple[Entry, ...] = ()
    unaudited: bool = False
    cleaned_ms: int | None = None
    erased: tuple[Entry, ...] = ()
    """Evidence that was edited out, and could be recovered."""

    def on(self, decker: Entity) -> tuple[Entry, ...]:
        return tuple(entry for entry in self.entries if entry.by == decker)


@frozen
class Link:
    ends: tuple[Entity, Entity]
    hops: int
    camouflaged: bool = False
    kind: Literal["open", "dedicated", "uplink", "dialled"] = "open"
    delay: int = 0


@frozen
class Hides:
    """On a piece of Camouflage."""

    link: Entity


@frozen
class File:
    system: Entity
    area: str
    name: str
    label: str
    text: str = ""
    download_ms: int = 0
    keys: tuple[Entity, ...] = ()
    clues: tuple[Entity, ...] = ()
    """Keys whose whereabouts it gives."""
    copied: bool = False
    prize: bool = False
    value: int = 0
    program: Copy | None = None
    kind: FileKind = "paper"
    grade: str = "confidential"
    state: FileState = "intact"
    deleted_by: Entity | None = None
    edits: tuple[str, ...] = ()
    """For a record: which of alter, delete and wipe would do any good."""
    admins_only: bool = False
    cipher: int = 0
    pad: bool = False
    exploit: int = 0
    raid_ms: int = 0
    """How much later a raid comes once this record is spoilt."""
    addresses: tuple[Entity, ...] = ()
    """Systems that it gives the way to."""


@frozen
class Device:
    """A machine in the world outside, or a remote program."""

    system: Entity
    area: str
    name: str
    label: str
    kind: str
    grade: str
    about: Entity | None = None
    """The system that it leads to, where it leads to one."""
    switched_ms: int | None = None


@frozen
class Key:
    kind: KeyKind
    system: Entity
    door: str
    opens: Entity
    """A gate; for an address, a link; else the system."""
    kept_at: Entity
    strength: int = 0
    """The edge that notes give."""
