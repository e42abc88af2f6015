"""A net on paper: everything by name, before there is a world."""

from collections import defaultdict
from typing import Literal

from attrs import define, field, frozen

from netrunner import content
from netrunner.content.nets import WireRow
from netrunner.protocol.actions import as_name
from netrunner.protocol.view import FLOOR, LOGIN, FileKind, FileState, KeyKind, Security
from netrunner.rules.deck.components import Copy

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
    lock: str = "password"
    rating: str = "average"


@frozen
class KeyPlan:
    kind: KeyKind
    system: str
    door: str
    opens: str
    """A role; for an address, the system at the line's other end; else nothing."""
    kept_at: str
    strength: int = 0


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
    kind: FileKind = "paper"
    grade: str = "confidential"
    state: FileState = "intact"
    edits: tuple[str, ...] = ()
    admins_only: bool = False
    cipher: int = 0
    pad: bool = False
    exploit: int = 0
    raid_ms: int = 0
    addresses: tuple[str, ...] = ()


@frozen
class DevicePlan:
    name: str
    label: str
    kind: str
    area: str
    grade: str = "confidential"
    about: str | None = None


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
    devices: list[DevicePlan] = field(factory=list)
    mile: int = 0
    lines: int = 16
    busy_percent: int = 0
    protocol: str | None = None
    cores: int = 1
    hardened: bool = False
    subscribers: list[str] = field(factory=list)
    side_loot: str = "nothing"
    resident: str | None = None
    """Whose own machine it is."""

    def names_taken(self) -> list[str]:
        return [file.name for file in self.files] + [device.name for device in self.devices]

    def wires_by_role(self) -> defaultdict[str, list[WireRow]]:
        wires = defaultdict[str, list[WireRow]](list)
        for wire in self.wires:
            wires[wire.on].append(wire)
        return wires

    def area_or_floor(self, area: str) -> str:
        return area if area in self.areas else FLOOR


@define
class LinkPlan:
    source: str
    to: str
    miles: int
    hops: int
    kind: LineKind = "open"
    carrier: Literal["open", "dedicated", "uplink"] = "open"
    delay: int = 0


@define
class JobPlan:
    kind: str
    prize: str
    """Its code name, which is also that of its file if it has one."""
    system: str = ""
    backup: str | None = None
    heading: list[KeyPlan] = field(factory=list)
    """Keys whose whereabouts the briefing gives."""
    held: list[KeyPlan] = field(factory=list)
    """Keys that come with the briefing."""
    twist: str | None = None
    office: str = ""
    front: str = ""
    briefed: str | None = None
    """The system that a false briefing names."""
    fence: str | None = None
    mirror: str | None = None
    subscriber: str | None = None
    cues: list[tuple[str, str, int]] = field(factory=list)
    """A system, its device, and how long after the first."""
    window_ms: int | None = None
    audit_ms: int | None = None
    """Both in place of the tier's."""

    @property
    def file(self) -> str:
        return as_name(self.prize)


@frozen
class OpponentPlan:
    kind: str
    name: str
    system: str
    """Its post; for a rival, the system that he is to rob."""
    area: str = ""
    """The console, unless it says."""
    temper: str = ""
    """For a rival, his kit."""
    avatar: str = ""
    file: str | None = None
    """What a rival is after, if not the job's prize."""
    beside: str = ""
    """The system that a rival's home is linked to."""
    drop: str = ""
    delay_ms: int | None = None
    """This and the rest are a keeper's, where they are not the tier's."""
    skill: int | None = None
    phase_ms: int | None = None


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
    opponents: list[OpponentPlan] = field(factory=list)
    ways: list[Way] = field(factory=list)
    rolls: list[RollRecord] = field(factory=list)

    @property
    def target(self) -> SystemPlan:
        return self.systems[self.job.system]

    @property
    def prize(self) -> FilePlan | None:
        return next((file for file in self.target.files if file.name == self.job.file), None)

    @property
    def window_ms(self) -> int:
        twist = content.job_book().twists.get(self.job.twist or "")
        usual_ms = content.tiers()[self.tier].window_ms * (twist.window_percent if twist else 100) // 100
        return self.job.window_ms or usual_ms

    @property
    def programs_needed(self) -> tuple[str, ...]:
        is_sealed = self.prize is not None and self.prize.cipher > 0 and not self.prize.pad
        return (*content.jobs()[self.job.kind].programs, *["decrypt"] * is_sealed)

    def is_login(self, key: KeyPlan) -> bool:
        return (key.kind, key.system, key.door) == ("password", self.job.system, LOGIN)

    def is_vital(self, key: KeyPlan) -> bool:
        """No roll can stand in for it."""
        is_pad = key.kind == "cipher" and self.prize is not None and self.prize.pad
        return key.system == self.job.system and (key.kind == "driver" or is_pad)

    def lines_of(self, name: str) -> list[tuple[str, LinkPlan]]:
        touching = [link for link in self.links if link.source == name or link.to == name]
        return [(link.to if link.source == name else link.source, link) for link in touching]

    def all_lines(self) -> dict[str, list[tuple[str, LinkPlan]]]:
        """`lines_of` for every system, in one pass."""
        lines: dict[str, list[tuple[str, LinkPlan]]] = {name: [] for name in self.systems}
        for link in self.links:
            lines[link.source].append((link.to, link))
            lines[link.to].append((link.source, link))
        return lines
