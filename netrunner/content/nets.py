"""Rows for the tables that nets are rolled on."""

from typing import Literal

from attrs import frozen

from netrunner.protocol.view import KeyKind, Order, Security, Trigger


@frozen
class Tier:
    label: str
    pay: int
    systems: tuple[int, int]
    cities: tuple[int, int]
    other_owners: tuple[int, int]
    members: tuple[int, int]
    target_kinds: tuple[str, ...]
    backup_kinds: tuple[str, ...]
    fronts: tuple[str, ...]
    secure_on: int
    """The target is secure on this roll of 3d6 or less."""
    complexity: int
    phase_ms: int
    ice_skill: int
    patterns: int
    pattern_shift: int
    target_pieces: tuple[str, ...]
    target_areas: tuple[str, ...]
    odd_lines: bool
    """Whether lines may be passworded, camouflaged, or for trusted peers only."""
    deck: str
    rig: str
    program_skill: int
    hacking: int
    window_ms: int
    audit_ms: int
    staff_login_ms: int
    download_ms: int
    keeper_delay_ms: int
    keeper_phase_ms: int
    keeper_skill: int
    move_prize_ms: int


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
    keeper: bool = False
    bare: bool = False
    """It has no inner areas, even when it is secure."""
    patterns: tuple[str, ...] = ()
    """Patterns that it always has."""
    keeps: tuple[KeyKind, ...] = ()


@frozen
class Row:
    """A row of a dice table: it holds for rolls up to `to` that no earlier row took."""

    to: int
    picks: tuple[str, ...]


@frozen
class Grade:
    to: int
    complexity: int
    age_months: int


@frozen
class Loot:
    download_percent: int
    pay_percent: int = 0
    program_edge: int | None = None
    """For a program: how far its skill is above the tier's."""


@frozen
class SystemTables:
    kinds: dict[str, SystemKind]
    loose: tuple[Row, ...]
    hubs: tuple[str, ...]
    members: tuple[str, ...]
    grades: tuple[Grade, ...]
    tunings: tuple[Row, ...]
    loot_table: tuple[Row, ...]
    loot: dict[str, Loot]


@frozen
class Role:
    """A piece as patterns name it. Patterns that name the same role share the piece."""

    program: str
    areas: tuple[str, ...]
    guards: str | None = None
    dormant: bool = False
    guise: str | None = None
    """What a Bluff looks like."""
    lies: tuple[str, ...] = ()
    """What Disinformation can plant."""
    integral_on: int = 0
    """It is integral on this roll of 3d6 or less."""


@frozen
class WireRow:
    on: str
    when: Trigger
    launch: str | None = None
    order: Order | None = None
    asks: str | None = None
    nth: int = 1
    stranger: bool = False
    min_alert: int = 0
    alive: str | None = None

    @property
    def roles(self) -> tuple[str, ...]:
        return tuple(role for role in (self.on, self.launch, self.asks, self.alive) if role)


@frozen
class Pattern:
    label: str
    summary: str
    answers: tuple[str, ...]
    needs: Literal["nothing", "login", "vault", "prize"] = "login"
    pieces: tuple[str, ...] = ()
    """Roles that no wire names."""
    wires: tuple[WireRow, ...] = ()


@frozen
class PatternBook:
    roles: dict[str, Role]
    table: tuple[Row, ...]
    core: tuple[WireRow, ...]
    tripwires: tuple[WireRow, ...]
    last_word: str
    """The pattern that a net gets if nothing rolled can harm the body."""
    patterns: dict[str, Pattern]


@frozen
class Paper:
    """A file that holds a key or a clue."""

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
    clue_papers: tuple[Paper, ...]
    loot_papers: dict[str, tuple[Paper, ...]]
    key_phrases: dict[str, str]
