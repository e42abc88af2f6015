"""Rows of the tables that nets are generated from: tiers, kinds of system, ice patterns, loot and names.

A field that ends in `_on` is a chance: the thing happens on that roll of 3d6 or less.
"""

from functools import cached_property
from typing import Annotated, Literal, NamedTuple

from attrs import field, frozen

from netrunner.content.toml_schema import Between, Name
from netrunner.protocol.view import DrawKind, FileKind, KeyKind, Order, Security, Trigger


@frozen
class WireRow:
    """A wire between pieces of ice, named by role. Patterns, scenarios and plans all use this class."""

    on: Name
    when: Trigger
    launch: Name | None = None
    order: Order | None = None
    asks: Name | None = None
    nth: Annotated[int, Between(1, 20)] = 1
    stranger: bool = False
    min_alert: Annotated[int, Between(0, 3)] = 0
    alive: Name | None = None

    @cached_property
    def roles(self) -> tuple[str, ...]:
        return tuple(role for role in (self.on, self.launch, self.asks, self.alive) if role)


@frozen
class Allowance:
    """The terms of a generated net's window. `netgen.timing` adds them up."""

    base_ms: int
    danger_ms: int
    """For each point of danger on the job's easiest way."""


@frozen
class Tier:
    label: str
    pay: int
    systems: tuple[int, int]
    """With home and the target."""
    cities: tuple[int, int]
    dangers: tuple[tuple[int, ...], ...]
    """For each band between home and the target, the grades that it is dealt from. It always gets the first."""
    lone_passwords: bool
    """Whether a login before the last band has no other ice."""
    mods: int
    sure_draws: tuple[str, ...]
    """Holdings that a net has if there is room, besides its mods, the login key and the threat's answers."""
    draws: tuple[DrawKind, ...]
    """What is dealt to the systems that hold nothing that the net must have."""
    allowance: Allowance
    login_every_ms: int
    """A generated net's `staff_login_ms`."""
    target_kinds: tuple[str, ...]
    secure_on: int
    complexity: int
    phase_ms: int
    ice_skill: int
    patterns: int
    pattern_shift: int
    target_pieces: tuple[str, ...]
    target_wires: tuple[WireRow, ...]
    target_areas: tuple[str, ...]
    odd_lines: bool
    """Whether lines may be passworded, camouflaged, or for trusted peers only."""
    deck: str
    rig: str
    connection: str
    """In a generated net. A scenario's decker is wireless."""
    program_skill: int
    hacking: int
    window_ms: int
    audit_ms: int
    staff_login_ms: int
    download_ms: int
    """These four are the defaults of a scenario. A generated net has its own."""
    keepers: tuple[tuple[str, ...], ...]
    """The target has one of these teams."""
    drones: tuple[str, ...]
    drone_on: int
    rival_on: int
    keeper_delay_ms: int
    keeper_phase_ms: int
    keeper_skill: int
    move_prize_ms: int
    busy_percent: int
    prize_grade: str
    twist_on: int
    cipher_on: int
    pad_on: int


@frozen
class SystemKind:
    label: str
    summary: str
    security: tuple[Security, ...]
    names: tuple[tuple[str, str], ...] = ()
    """Address and label of a system that stands alone."""
    member: tuple[str, str] | None = None
    """What follows the owner's address and label, in a cluster."""
    cover: int | None = None
    lag_percent: int = 0
    log: Literal["kept", "printed", "none"] = "kept"
    dead_end: bool = False
    """Where there is no map, it is not thought to lead on."""
    keeper: bool = False
    government: bool = False
    patterns: tuple[str, ...] = ()
    """Patterns that it always has."""
    tier: int = 1
    services: tuple[Literal["fence", "haven", "outdial", "uplink", "exchange"], ...] = ()
    draws: tuple[str, ...] = ()
    """The holdings that can be its draw."""
    extras: tuple[tuple[str, int], ...] = ()
    """Other holdings, each there on that roll of 3d6 or less."""
    rooms: dict[str, str] = field(factory=dict)
    """What its areas are called."""
    papers: str = "mail"
    """The style of its clues."""
    pieces: tuple[str, ...] = ()
    password_skill: int | None = None
    lines: int | None = None
    busy_percent: int | None = None
    cores: int = 1
    """With more than one, it is also as complex as the tier's target."""
    hardened_on: int = 0
    hides_line: bool = False
    """It has a camouflaged line to a neighbour in its band."""
    modules: tuple[str, ...] = ()
    """The Environment Module that it forces on a visitor, for each of its names."""


@frozen
class DiceRow:
    """A row of a dice table: it holds for rolls up to `to` that no earlier row took."""

    to: int
    picks: tuple[str, ...]


@frozen
class MachineGrade:
    to: int
    complexity: int
    age_months: int
    lines: int


@frozen
class DangerGrade:
    security: Security
    machine_shift: int
    patterns: int
    ice_shift: int = 0
    """Added to the tier's skill."""


@frozen
class LineChances:
    sideways_on: int
    long_on: int
    old_switch_on: int
    old_switch_phases: int
    passworded_on: int
    trusted_only_on: int
    address_on: int


@frozen
class SystemTables:
    kinds: dict[str, SystemKind]
    loose: tuple[DiceRow, ...]
    landmarks: tuple[str, ...]
    landmark_on: int
    members: tuple[str, ...]
    dangers: tuple[DangerGrade, ...]
    worth: dict[DrawKind, int]
    grades: tuple[MachineGrade, ...]
    tunings: tuple[DiceRow, ...]
    locks: dict[Security, tuple[DiceRow, ...]]
    ratings: tuple[DiceRow, ...]
    lines: LineChances
    richer_on: int


@frozen
class Role:
    """A piece of ice as patterns name it. Patterns that name the same role share the piece."""

    program: str
    areas: tuple[str, ...]
    guards: str | None = None
    dormant: bool = False
    guise: str | None = None
    """What a Bluff looks like."""
    lies: tuple[str, ...] = ()
    """What Disinformation can plant."""
    integral_on: int = 0


@frozen
class Pattern:
    label: str
    summary: str
    answers: tuple[str, ...]
    rolls: tuple[int, ...] = ()
    """The highest roll of each row of the pattern table that lists it."""
    needs: Literal["nothing", "login", "vault", "device", "draw", "file", "target", "prize", "download"] = "login"
    danger: int | None = None
    """The least danger of a small system that has it. With None, only a target does."""
    leads: bool = False
    """It costs something by itself, so a small system can be built round it."""
    trap: str = ""
    """The card with the highest odds, where that is the wrong answer, and why."""
    pieces: tuple[str, ...] = ()
    """Roles that no wire names."""
    wires: tuple[WireRow, ...] = ()

    @cached_property
    def roles(self) -> tuple[str, ...]:
        return (*self.pieces, *(role for wire in self.wires for role in wire.roles))


@frozen
class Answers:
    holdings: tuple[str, ...]
    programs: tuple[str, ...] = ()


@frozen
class PatternBook:
    roles: dict[str, Role]
    core: tuple[WireRow, ...]
    tripwires: tuple[WireRow, ...]
    reprisals: tuple[WireRow, ...]
    threats: dict[str, Answers]
    last_word: str
    """The pattern that a net gets if nothing rolled can harm the body."""
    patterns: dict[str, Pattern]

    @cached_property
    def table(self) -> tuple[DiceRow, ...]:
        shares = [(top, name) for name, pattern in self.patterns.items() for top in pattern.rolls]
        return tuple(DiceRow(to, tuple(name for top, name in shares if top == to)) for to in sorted(dict(shares)))


class Paper(NamedTuple):
    """The name, label and text of a file."""

    name: str
    label: str
    text: str


@frozen
class Names:
    cities: tuple[str, ...]
    owners: tuple[tuple[str, str], ...]
    staff: tuple[str, ...]
    prizes: tuple[str, ...]
    key_papers: dict[str, tuple[Paper, ...]]
    clue_papers: dict[str, tuple[Paper, ...]]
    protocols: tuple[str, ...]
    key_phrases: dict[str, str]


@frozen
class DeviceKind:
    label: str
    summary: str
    effect: Literal["survey", "diagnose", "hinder", "distract", "follow", "scramble", "black-out", "disarm"]
    names: tuple[tuple[str, str], ...]
    verb: str = "Switch"


@frozen
class Holding:
    """A file or a device that a system may hold."""

    draw: DrawKind | None = None
    """With None, it is only ever an extra."""
    kind: FileKind = "paper"
    device: str | None = None
    """The kind of device; None for a file."""
    papers: tuple[Paper, ...] = ()
    tier: int = 1
    grade: str = "confidential"
    uncharted: bool = False
    """It is of use only in a net that comes with no map."""
    pay_percent: int = 0
    download_ms: int = 0
    program_edge: int = 0
    """For a program: how far its skill is above the tier's."""
    prerelease_on: int = 0
    exploit: int = 0
    cipher_edge: int | None = None
    """Its cipher's rating, above the Complexity of the tier's target."""
    admins_only: bool = False
    deleted: bool = False
    edits: tuple[str, ...] = ()
    raid_ms: int = 0
    about: Literal["target", "member", "line"] | None = None
    """The target, the best guarded system of the last band, or the far end of the camouflaged line."""
    key: KeyKind | None = None
    """A key to the system named by `about`. With None, the paper gives that system's address."""
    opens: str = ""
    """The role of the gate that the key opens."""
