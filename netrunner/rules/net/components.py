"""Components for owners, systems, links and keys, and for where a decker is."""

from typing import Literal

from attrs import frozen

from netrunner.core.ecs import Entity
from netrunner.protocol.view import KeyKind, Security


@frozen
class Owner:
    name: str
    systems: tuple[Entity, ...]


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
    band: int = 0
    lane: int | None = None
    danger: int = 0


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
class Link:
    ends: tuple[Entity, Entity]
    hops: int
    camouflaged: bool = False
    kind: Literal["open", "dedicated", "uplink", "dialled"] = "open"
    delay: int = 0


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


@frozen
class Place:
    system: Entity
    area: str


@frozen
class Line:
    systems: tuple[Entity, ...]
    """From home to where the decker is."""
