"""Rows for the kinds of opponent, and the numbers of a fight."""

from attrs import frozen

from netrunner.protocol.opponents import Side


@frozen
class OpponentKind:
    label: str
    summary: str
    detail: str
    side: Side
    mind: str = ""
    """The name of its module in `ai/minds/`."""
    names: str = ""
    """The pool of its names and avatars."""
    programs: tuple[str, ...] = ()
    skill_shift: int = 0
    will: int = 0
    """What a rewrite must beat. Only an AI has any."""
    cores: int = 1
    stride: int = 1
    """The Phases that a move between areas takes it."""
    machine: bool = False
    drone: bool = False
    resident: bool = False
    """Always in its system, and on standby when it has nothing to do."""
    restless: bool = False
    """Never on standby."""
    chases: bool = True
    speaks: bool = False
    roams: str = "system"
    """Where it may go: `system`, `owner` or `net`."""
    delay_ms: int = 0
    """Added to the tier's, when it is paged."""
    rewires: bool = False
    hunts: bool = False
    """From Hunting on, he leaves the target and comes down the player's line."""


@frozen
class Temper:
    label: str
    summary: str
    programs: tuple[str, ...]
    """A sysop has only those that have appeared at the tier."""


@frozen
class NamePool:
    names: tuple[str, ...]
    avatars: tuple[str, ...]


@frozen
class FightRules:
    beaten_ms: int
    crowding_percent: int
    lure_strides: int
    disguise_per_alert: int
    speed_base: int
    sprint_edge: int
    tracked_ms: int
    tripwires: int
    thrown_out: int
    firewall_base: int
    least_speed_index: int
    least_memory: int
    least_slots: int
    slowing_percent: int
    worst_drain: int
    habituation: int
    wits_shift: int
    numbing_percent: int
    ride_unaware: int
    ride_snared: int
    rob_penalty: int
    rob_phases: int
    retry: int
    root: int
    rewrite_phases: int
    rewired: int
    habit: int
    drone_ms: int
    rival_starts_ms: int
    rival_returns_ms: int
    handover_ms: int
    police_tier: int
    unspoken: tuple[str, ...]


@frozen
class OpponentBook:
    rules: FightRules
    kinds: dict[str, OpponentKind]
    tempers: dict[str, Temper]
    pools: dict[str, NamePool]
