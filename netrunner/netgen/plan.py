"""A net on paper: everything by name, before there is a world."""

from typing import Literal

from attrs import define, field, frozen

from netrunner.content.nets import WireRow
from netrunner.engine.components import Copy
from netrunner.protocol.view import FLOOR, KeyKind, Security

HOME = "home"
LineKind = Literal["open", "passworded", "camouflaged"]


@define
class PiecePlan:
    role: str
    """Unique in its system. Wires name pieces by role."""
    program: str
    area: str
    skill: int
    guards: str | None = None
    """An area, `prize`, or `line`."""
    line_to: str | None = None
    """The neighbour whose line it guards or hides."""
    dormant: bool = False
    integral: bool = False
    guise: str | None = None
    lies: tuple[str, ...] = ()


@frozen
class KeyPlan:
    kind: KeyKind
    system: str
    door: str
    opens: str
    """A role; for an address, the system at the line's other end; nothing for a profile."""
    kept_at: str


@define
class FilePlan:
    name: str
    label: str
    area: str
    text: str = ""
    download_ms: int = 0
    keys: list[KeyPlan] = field(factory=list)
    clues: list[KeyPlan] = field(factory=list)
    value: int = 0
    program: Copy | None = None


@define
class SystemPlan:
    name: str
    label: str
    kind: str
    security: Security
    owner: str
    city: str
    complexity: int = 1
    phase_ms: int = 1000
    ice_skill: int = 10
    areas: tuple[str, ...] = (FLOOR,)
    keeper: bool = False
    staff_offset_ms: int = 0
    trusts: list[str] = field(factory=list)
    trusted_only: bool = False
    ice_age_months: int = 0
    tuning: str = "stock"
    patterns: list[str] = field(factory=list)
    ice: dict[str, PiecePlan] = field(factory=dict)
    wires: list[WireRow] = field(factory=list)
    files: list[FilePlan] = field(factory=list)


@define
class LinkPlan:
    source: str
    to: str
    miles: int
    hops: int
    kind: LineKind = "open"


@define
class JobPlan:
    kind: str
    prize: str
    system: str = ""
    backup: str | None = None
    heading: list[KeyPlan] = field(factory=list)
    """Keys whose whereabouts the briefing gives."""


@frozen
class RollRecord:
    step: str
    what: str
    rolled: str
    result: str


@frozen
class Way:
    name: str
    systems: tuple[str, ...]
    hops: int
    chance_ppm: int
    """For the stock kit and dice that fare worst."""


@define
class NetPlan:
    tier: int
    job: JobPlan
    systems: dict[str, SystemPlan] = field(factory=dict)
    links: list[LinkPlan] = field(factory=list)
    ways: list[Way] = field(factory=list)
    rolls: list[RollRecord] = field(factory=list)

    @property
    def target(self) -> SystemPlan:
        return self.systems[self.job.system]

    def lines_of(self, name: str) -> list[tuple[str, LinkPlan]]:
        touching = (link for link in self.links if link.source == name or link.to == name)
        return [(link.to if link.source == name else link.source, link) for link in touching]
