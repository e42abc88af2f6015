"""A scenario as its file has it. None is a default that rests on something else, which `expanding` works out."""

from typing import Annotated, Literal, TypeAlias

from attrs import field, frozen

from netrunner import content
from netrunner.content.toml_schema import Among, Between, InContext, Name
from netrunner.core.dice import MODELS
from netrunner.core.luck import SEED_BYTES
from netrunner.netgen.plan import HOME, LineKind
from netrunner.protocol.view import Access, FileKind, FileState, IceState, KeyKind, Order, Security, Trigger

AREAS = ("login", "floor", "vault", "control", "logs")


def _pieces() -> list[str]:
    return [name for name, row in content.programs().items() if row.side == "ice"]


def can_be_faked(program: str) -> bool:
    row = content.programs()[program]
    return bool(row.effect) and not row.gate


def _carried() -> list[str]:
    return [name for name, row in content.programs().items() if row.carried_from]


def _opponents() -> list[str]:
    """Kinds with no names of their own, such as a decker's drones, only ever come into being during a run."""
    return [name for name, row in content.opponents().kinds.items() if row.names]


Skill: TypeAlias = Annotated[int, Between(1, 30)]
Time: TypeAlias = Annotated[int, Between(0, 600_000)]
Phase: TypeAlias = Annotated[int, Between(50, 10_000)]
Few: TypeAlias = Annotated[int, Between(0, 20)]
Some: TypeAlias = Annotated[int, Between(1, 20)]
Many: TypeAlias = Annotated[int, Between(0, 10**9)]
Level: TypeAlias = Annotated[int, Between(0, 3)]
Area: TypeAlias = Annotated[str, Among(lambda: AREAS)]
Ice: TypeAlias = Annotated[str, Among(_pieces)]
Fake: TypeAlias = Annotated[str, Among(_pieces), InContext(can_be_faked)]
Program: TypeAlias = Annotated[str, Among(_carried)]
Grade: TypeAlias = Annotated[str, Among(lambda: content.rules().grades)]
Pattern: TypeAlias = Annotated[str, Among(lambda: content.pattern_book().patterns)]
Kit: TypeAlias = Annotated[str, Among(content.kits)]


@frozen
class Piece:
    program: Ice | None = None
    area: Area | None = None
    skill: Skill | None = None
    guards: Annotated[str, Among(lambda: (*AREAS[1:], "prize", "line")), InContext()] | None = None
    line_to: Name | None = None
    dormant: bool | None = None
    integral: bool = False
    guise: Fake | None = None
    lies: tuple[Fake, ...] | None = None
    lock: Annotated[str, Among(lambda: content.rules().locks)] = "password"
    rating: Annotated[str, Among(lambda: content.rules().ratings)] = "average"


@frozen
class Wire:
    on: Name
    when: Trigger
    launch: Name | None = None
    order: Order | None = None
    asks: Name | None = None
    nth: Some = 1
    stranger: bool = False
    min_alert: Level = 0
    alive: Name | None = None


@frozen
class Build:
    program: Program
    skill: Skill
    age_months: Annotated[int, Between(-12, 120)] = 0


@frozen
class File:
    label: str = ""
    area: Area | None = None
    text: str = ""
    kind: FileKind | None = None
    download_ms: Time | None = None
    keys: tuple[Name, ...] = ()
    clues: tuple[Name, ...] = ()
    addresses: tuple[Name, ...] = ()
    value: Many = 0
    program: Build | None = None
    grade: Grade = "confidential"
    state: FileState = "intact"
    edits: tuple[Literal["alter", "delete", "wipe"], ...] | None = None
    admins_only: bool = False
    cipher: Few = 0
    pad: bool = False
    exploit: Few = 0
    raid_ms: Time = 0


@frozen
class Device:
    kind: Annotated[str, Among(content.devices)]
    label: str = ""
    area: Area = "floor"
    grade: Grade = "confidential"
    about: Name | None = None


@frozen
class System:
    label: str = ""
    kind: Annotated[str, Among(lambda: content.system_tables().kinds), InContext(lambda kind: kind != HOME)] = "office"
    security: Security | None = None
    owner: str | None = None
    city: str = "Midtown"
    mile: Many = 0
    links: tuple[Name, ...] = ()
    complexity: Some | None = None
    phase_ms: Phase | None = None
    ice_skill: Skill | None = None
    ice_age_months: Annotated[int, Between(0, 120)] = 0
    tuning: Annotated[str, Among(lambda: content.rules().tuning)] = "stock"
    cores: Annotated[int, Between(1, 64)] = 1
    hardened: bool = False
    areas: tuple[Area, ...] | None = None
    staff_offset_ms: Time = 0
    trusts: tuple[Name, ...] = ()
    trusted_only: bool = False
    protocol: str | None = None
    lines: Annotated[int, Between(1, 64)] = 16
    busy_percent: Annotated[int, Between(0, 90)] = 0
    subscribers: tuple[Name, ...] = ()
    patterns: tuple[Pattern, ...] = ()
    wires: tuple[Wire, ...] = ()
    ice: dict[Name, Piece] = field(factory=dict)
    files: dict[Name, File] = field(factory=dict)
    devices: dict[Name, Device] = field(factory=dict)


@frozen
class Link:
    from_: Name
    to: Name
    hops: Some = 1
    miles: Many = 0
    kind: LineKind = "open"
    carrier: Literal["open", "dedicated", "uplink"] = "open"
    delay: Few = 0


@frozen
class Key:
    system: Name
    kind: KeyKind = "password"
    opens: Name | None = None
    door: Name | None = None
    kept_at: Name | None = None
    strength: Few = 0


@frozen
class Cue:
    system: Name
    device: Name
    after_ms: Time = 0


@frozen
class Job:
    system: Name
    kind: Annotated[str, Among(content.jobs)] = "steal"
    prize: str = "Ledger"
    twist: Annotated[str, Among(lambda: content.job_book().twists)] | None = None
    window_ms: Annotated[int, Between(1000, 600_000)] | None = None
    audit_ms: Annotated[int, Between(1000, 600_000)] | None = None
    heading: tuple[Name, ...] = ()
    held: tuple[Name, ...] = ()
    backup: Name | None = None
    briefed: Name | None = None
    fence: Name | None = None
    mirror: Name | None = None
    subscriber: Name | None = None
    cues: tuple[Cue, ...] = ()


@frozen
class Opponent:
    kind: Annotated[str, Among(_opponents)]
    system: Name | None = None
    area: Annotated[Area, InContext()] | None = None
    temper: Annotated[str, Among(lambda: content.opponents().tempers)] = "by-the-book"
    avatar: str = ""
    skill: Skill | None = None
    phase_ms: Phase | None = None
    delay_ms: Time | None = None
    kit: Kit = "ghost"
    file: Name | None = None
    beside: Name | None = None
    drop: Name | None = None


@frozen
class Decker:
    """In place of the kit's programs, and of its specialty and cards."""

    programs: dict[Program, Skill]
    spares: dict[Program, Skill] = field(factory=dict)
    hacking: Skill | None = None
    body: Skill | None = None
    deck: Annotated[str, Among(lambda: content.gear().decks)] | None = None
    rig: Annotated[str, Among(lambda: content.gear().rigs)] | None = None
    improvises: bool = False


@frozen
class Tip:
    """Said while all that it names is true."""

    say: str
    plain: str = ""
    """In place of `say`, where there is no screen."""
    at: Name | None = None
    area: Area | None = None
    access: Access | None = None
    """To the target."""
    scouted: bool | None = None
    holds: KeyKind | None = None
    ice: dict[Name, IceState] = field(factory=dict)
    """On the target."""
    coming: Name | None = None
    up: Program | None = None
    working: bool | None = None
    false_trail: bool | None = None
    traced: bool | None = None
    located: bool | None = None
    hunted: bool | None = None
    seen: bool | None = None
    done: bool | None = None


@frozen
class Drill:
    teaches: str
    par_ms: Time
    solution: tuple[str, ...]
    mistake: tuple[str, ...] = ()
    """The obvious wrong answer."""
    moral: str = ""
    about: tuple[Name, ...] = ()
    """Patterns, kinds of opponent and other things that it is practice against."""
    tips: tuple[Tip, ...] = ()


@frozen
class Scenario:
    job: Job
    systems: dict[Name, System]
    title: str = ""
    tier: Annotated[int, Between(1, 5)] = 1
    kit: Kit = "ghost"
    dice: Annotated[str, Among(lambda: MODELS)] = "3d6"
    luck: Annotated[int, Between(0, 256**SEED_BYTES)] = 0
    handicaps: tuple[Annotated[str, Among(content.handicaps)], ...] = ()
    links: tuple[Link, ...] = ()
    keys: dict[Name, Key] = field(factory=dict)
    opponents: dict[Name, Opponent] = field(factory=dict)
    decker: Decker | None = None
    drill: Drill | None = None
