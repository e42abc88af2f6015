"""Rows for what a decker carries and what a system runs."""

from typing import Literal, TypeAlias

from attrs import evolve, field, frozen

from netrunner.core.dice import Model

Capability: TypeAlias = Literal[
    # Programs
    "scans", "disguises", "guesses-passwords", "corrodes", "silences", "breaks-walls", "picks-locks", "promotes",
    "erases-logs", "blocks-sever", "hides", "misdirects", "slows-ice", "answers-for-ice", "adds-memory", "absorbs-harm",
    "cuts-own-line", "dodges", "crashes", "eavesdrops", "sends-cargo", "decrypts", "wears-down", "burns-hardware",
    "drains-body", "drains-speed", "drains-wits", "outruns", "finds-trails", "explores", "lures", "carries-cargo",
    "guards-area", "splices",
    # Ice
    "asks-password", "watches", "raises-alert", "traces", "sniffs-trails", "severs", "walls-off", "asks-datakey",
    "repairs-ice", "masks-ice", "hides-links", "surges", "snares", "stuns", "plants-fakes", "stops-loops",
    "stops-crashes",
]  # fmt: skip


@frozen
class Program:
    label: str
    side: Literal["decker", "ice"]
    """Whether `effect` is in `rules/deck/programs/` or in `rules/ice/effects.py`."""
    phases: int
    complexity: int
    summary: str
    detail: str
    tags: tuple[Capability, ...] = ()
    brief: str = ""
    """What it is for, in a few words, where its target does not say."""
    effect: str | None = None
    """None for ice that is never launched."""
    targets: tuple[str, ...] = ()
    """The ice that it works against. A row names one of each sort, and loading adds all ice that works alike."""
    up: bool = False
    tier: int = 1
    """The first tier at which it appears."""
    category: Literal["power", "speed", "data"] | None = None
    defaults: dict[str, int] = field(factory=dict)
    """The skills that it can be improvised from, each with its penalty."""
    stands_in: tuple[str, ...] = ()
    local: bool = False
    """It closes when its owner leaves the system."""
    lasts_phases: int | None = None
    lends_memory: int = 0
    lag_percent: int = 0
    wakes_at: int = 1
    """The Alert that wakes a dormant piece."""
    harms: bool = False
    streak: Literal["maim", "overwrite"] | None = None
    admin_only: bool = False
    defensive: bool = False
    retry: int | None = None
    """Its own penalty for each retry, where that is not the usual one."""
    skill_shift: int = 0
    skill_cap: int | None = None
    danger: int = 0
    """Ranks threats, so that an option can name the worst."""
    gate: Literal["password", "datakey", "wall"] | None = None
    burns_out: int | None = None
    """The surges that a copy lasts."""
    drops: Literal["line", "door", "area"] | None = None
    """Where a decker can leave this ice behind."""
    drop_tier: int | None = None
    aim_tier: int | None = None
    """The first tier at which a decker can run this ice at another decker."""
    drains: Literal["body", "wits", "speed"] | None = None
    """For a black program: what its margin comes off."""

    @property
    def carried_from(self) -> int | None:
        """The first tier at which a decker can run it."""
        return self.tier if self.side == "decker" else self.drop_tier or self.aim_tier

    def can_be_improvised(self, tier: int, deck_complexity: int) -> bool:
        return bool(self.defaults) and (self.carried_from or tier + 1) <= tier and self.complexity <= deck_complexity


def with_kin(rows: dict[str, Program]) -> dict[str, Program]:
    """Widens each row's `targets` to all ice that works alike, so that a new kind needs adding to no list."""
    sorts = {name: (row.effect, row.gate, row.tags) for name, row in rows.items() if row.side == "ice"}
    return {
        name: evolve(row, targets=tuple(ice for named in row.targets for ice in sorts if sorts[ice] == sorts[named]))
        for name, row in rows.items()
    }


@frozen
class DeckModel:
    label: str
    complexity: int
    speed_index: int
    slots: int
    memory: int
    firewall: int


@frozen
class Rig:
    label: str
    phase_percent: int
    chain_relief: int
    rolls: int = 0
    unplug_ms: int = 0
    unplug_dice: int = 0
    """Seconds of unplugging that are rolled."""
    stun_factor: int = 1
    harm_percent: int = 100
    improvises: bool = False

    def unplug_range_ms(self, dice: Model) -> tuple[int, int]:
        least, most = dice.amount_range(self.unplug_dice)
        return self.unplug_ms + 1000 * least, self.unplug_ms + 1000 * most


@frozen
class Connection:
    label: str
    rolls: int
    raid_ms: int
    trace_hops: int = 0
    lag_percent: int = 0
    dish: bool = False
    """It calls uplinks, and no land line."""


@frozen
class Gear:
    decks: dict[str, DeckModel]
    rigs: dict[str, Rig]
    connections: dict[str, Connection]
    specialties: dict[str, str]


@frozen
class Kit:
    label: str
    summary: str
    packs: tuple[str, ...]
    edges: dict[str, int]
    specialty: str
    mod: str
    """Its signature mod, which is never found in a net."""
    cards: tuple[str, ...] = ()
    cores: int = 1
    speed_index: int = 0

    def pack(self, tier: int) -> list[str]:
        """What it jacks in with, by rank: the slots, and then the spares that come along."""
        return self.packs[tier - 1].split()

    @property
    def programs(self) -> list[str]:
        """The programs that it packs at any tier."""
        return list(dict.fromkeys(" ".join(self.packs).split()))


@frozen
class Handicap:
    label: str
    summary: str
    without: tuple[str, ...] = ()
    """The programs that it takes away. If there are any, the deck cannot improvise."""
    rig: str | None = None
    age_months: int = 0
    memory_percent: int = 100
    body: int | None = None
    alert: int = 0
    window_percent: int = 100
