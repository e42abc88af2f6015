"""Owners, systems, links and what systems hold."""

from attrs import field, frozen

from netrunner.ecs import Entity
from netrunner.engine.components.decker import Copy
from netrunner.protocol.view import KeyKind, Security


@frozen
class Owner:
    name: str
    systems: tuple[Entity, ...]


@frozen
class Alert:
    level: int = 0
    raised_ms: dict[str, int] = field(factory=dict)
    """When each Alarm or keeper last raised it."""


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


@frozen
class Contents:
    ice: tuple[Entity, ...] = ()
    files: tuple[Entity, ...] = ()
    links: tuple[Entity, ...] = ()


@frozen
class Down:
    """The system is restarting."""


@frozen
class Log:
    area: str
    printed: bool = False
    evidence: int = 0
    unaudited: bool = False
    cleaned_ms: int | None = None


@frozen
class Link:
    ends: tuple[Entity, Entity]
    hops: int
    camouflaged: bool = False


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


@frozen
class Key:
    kind: KeyKind
    system: Entity
    door: str
    opens: Entity
    """A gate; for an address, a link; for a profile, the system."""
    kept_at: Entity
