"""A net as plain data, with everything referred to by name. `build` turns it into a world.

The fields here are also the keys of scenario files (`scenario/schema.py`), in the same order. The limits in their
types apply when a scenario is read.
"""

from collections import defaultdict
from typing import Annotated, Literal, TypeAlias

from attrs import define, field, frozen

from netrunner import content
from netrunner.content.jobs import Twist
from netrunner.content.nets import SystemKind, WireRow
from netrunner.content.toml_schema import Among, Between, InContext, Name
from netrunner.netgen import usual_grades
from netrunner.protocol.actions import as_name
from netrunner.protocol.view import FLOOR, LOGIN, BeatKind, DrawKind, FileKind, FileState, KeyKind, Security
from netrunner.rules.deck.components import Copy

HOME = "home"
AREAS = ("login", "floor", "vault", "control", "logs")


def ice_programs() -> list[str]:
    return [name for name, row in content.programs().items() if row.side == "ice"]


def can_be_faked(program: str) -> bool:
    row = content.programs()[program]
    return bool(row.effect) and not row.gate


LineKind: TypeAlias = Literal["open", "passworded", "camouflaged"]
Time: TypeAlias = Annotated[int, Between(0, 600_000)]
Deadline: TypeAlias = Annotated[int, Between(1000, 600_000)]
Few: TypeAlias = Annotated[int, Between(0, 20)]
Many: TypeAlias = Annotated[int, Between(0, 10**9)]
FakeIce: TypeAlias = Annotated[str, Among(ice_programs), InContext(can_be_faked)]
ModName: TypeAlias = Annotated[str, Among(content.mods)]
Grade: TypeAlias = Annotated[str, Among(lambda: content.rules().grades)]


class MisfitError(Exception):
    """What has been rolled so far cannot be made into a net."""


@define
class PiecePlan:
    role: str
    """Unique in its system. Wires name pieces by role."""
    program: str
    area: str
    skill: int
    guards: Annotated[str, Among(lambda: (*AREAS[1:], "prize", "line")), InContext()] | None = None
    line_to: Name | None = None
    """The neighbour whose line it guards or hides."""
    dormant: bool = False
    integral: bool = False
    guise: FakeIce | None = None
    lies: tuple[str, ...] = ()
    lock: Annotated[str, Among(lambda: content.rules().locks)] = "password"
    rating: Annotated[str, Among(lambda: content.rules().ratings)] = "average"


@frozen
class KeyPlan:
    kind: KeyKind
    system: str
    door: str
    opens: str
    """A gate's role. For an address, the system at the line's other end. Otherwise empty."""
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
    addresses: tuple[Name, ...] = ()
    value: Many = 0
    program: Copy | None = None
    kind: FileKind = "paper"
    grade: Grade = "confidential"
    state: FileState = "intact"
    edits: tuple[str, ...] = ()
    admins_only: bool = False
    cipher: Few = 0
    pad: bool = False
    exploit: Few = 0
    raid_ms: Time = 0
    mod: ModName | None = None


@frozen
class DevicePlan:
    name: str
    label: str
    kind: str
    area: str
    grade: Grade = "confidential"
    about: Name | None = None
    piece: Name | None = None
    """The role of the ice that it acts on, in the system that it is `about`."""


@define
class SystemPlan:
    name: str
    label: str
    kind: str
    security: Security
    owner: str
    city: str
    mile: Many = 0
    complexity: int = 1
    phase_ms: int = 1000
    ice_skill: int = 10
    ice_age_months: Annotated[int, Between(0, 120)] = 0
    tuning: Annotated[str, Among(lambda: content.rules().tuning)] = "stock"
    cores: Annotated[int, Between(1, 64)] = 1
    hardened: bool = False
    areas: tuple[str, ...] = (FLOOR,)
    staff_offset_ms: Time = 0
    trusts: list[Name] = field(factory=list)
    trusted_only: bool = False
    protocol: str | None = None
    lines: Annotated[int, Between(1, 64)] = 16
    busy_percent: Annotated[int, Between(0, 90)] = 0
    subscribers: list[Name] = field(factory=list)
    patterns: list[Annotated[str, Among(lambda: content.pattern_book().patterns)]] = field(factory=list)
    wires: list[WireRow] = field(factory=list)
    ice: dict[str, PiecePlan] = field(factory=dict)
    files: list[FilePlan] = field(factory=list)
    devices: list[DevicePlan] = field(factory=list)
    band: Annotated[int, Between(0, 2000)] | None = None
    """With None, its distance from home in links."""
    lane: Annotated[int, Between(0, 2000)] | None = None
    """Its place in its band, from the top of the map."""
    danger: Annotated[int, Between(0, 3)] | None = None
    """With None, it goes by its security."""
    draw: DrawKind | None = None
    """`draws.things_of` says which of its files and devices make up the draw."""
    answers_threat: bool = False
    keeper: bool = False
    resident: str | None = None
    """The person whose own machine it is."""

    @property
    def row(self) -> SystemKind:
        return content.system_tables().kinds[self.kind]

    @property
    def grade(self) -> int:
        """Its danger, whether given or not."""
        return usual_grades.DANGERS[self.security] if self.danger is None else self.danger

    @property
    def cover(self) -> int:
        return content.rules().cover[self.security] if self.row.cover is None else self.row.cover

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
    delay: Few = 0


@frozen
class BeatPlan:
    kind: BeatKind
    at_ms: Time


@define
class JobPlan:
    kind: str
    prize: str
    """The job's code name, which also names its file if it has one."""
    system: str = ""
    twist: Annotated[str, Among(lambda: content.job_book().twists)] | None = None
    window_ms: Deadline | None = None
    audit_ms: Deadline | None = None
    staff_login_ms: Deadline | None = None
    """These three replace the tier's, if they are set."""
    schedule: list[BeatPlan] = field(factory=list)
    """With none, there is an audit every `audit_ms`."""
    charted: bool = False
    """The briefing comes with a map of every line that is not camouflaged."""
    threat: Annotated[str, Among(ice_programs)] | None = None
    """The kind of ice in the target that the briefing warns of."""
    heading: list[KeyPlan] = field(factory=list)
    """Keys whose whereabouts the briefing gives."""
    held: list[KeyPlan] = field(factory=list)
    """Keys that come with the briefing."""
    backup: Name | None = None
    briefed: Name | None = None
    """The system that a false briefing names."""
    fence: Name | None = None
    mirror: Name | None = None
    subscriber: Name | None = None
    cues: list[tuple[str, str, int]] = field(factory=list)
    """A system, its device, and how long after the first cue it is due."""
    office: str = ""

    @property
    def twist_row(self) -> Twist | None:
        return content.job_book().twists.get(self.twist or "")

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
    """Empty for the system's console."""
    temper: str = ""
    """For a rival, his kit."""
    avatar: str = ""
    file: str | None = None
    """What a rival is after, if not the job's prize."""
    beside: str = ""
    """The system that a rival's home is linked to."""
    drop: str = ""
    delay_ms: int | None = None
    """For a keeper, these three replace the tier's if they are set."""
    skill: int | None = None
    phase_ms: int | None = None
    mod: str | None = None


@define
class RollRecord:
    step: str
    what: str
    rolled: str
    result: str


@frozen
class Way:
    """A route through the net that the proof found."""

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
        twist = self.job.twist_row
        usual_ms = content.tiers()[self.tier].window_ms * (twist.window_percent if twist else 100) // 100
        return self.job.window_ms or usual_ms

    @property
    def programs_needed(self) -> tuple[str, ...]:
        is_encrypted = self.prize is not None and self.prize.cipher > 0 and not self.prize.pad
        picks = content.programs_that("picks-locks")[:1]
        is_locked = any(piece.program in content.programs()[picks[0]].targets for piece in self.target.ice.values())
        extras = (content.programs_that("decrypts")[:1] if is_encrypted else ()) + (picks if is_locked else ())
        return content.jobs()[self.job.kind].programs + extras

    def is_login(self, key: KeyPlan) -> bool:
        return (key.kind, key.system, key.door) == ("password", self.job.system, LOGIN)

    def is_vital(self, key: KeyPlan) -> bool:
        """Whether the job is impossible without this key."""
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

    def bands(self) -> dict[str, int]:
        """Each system's band, whether given or not."""
        lines = self.all_lines().items()
        ends = {name: [(other, link.kind == "camouflaged") for other, link in each] for name, each in lines}
        usual = usual_grades.bands(HOME, ends)
        return {name: usual.get(name, 0) if each.band is None else each.band for name, each in self.systems.items()}


def door_to(guarded: str | None) -> str:
    """What a key calls the gate of an area or a line."""
    return guarded if guarded and guarded != FLOOR else LOGIN
