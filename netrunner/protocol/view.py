"""All that a player knows, and nothing else. Things go by name, and times are clock readings."""

from typing import Literal, TypeAlias

from attrs import frozen

from netrunner.protocol.actions import Action, Note
from netrunner.protocol.job import JobView
from netrunner.protocol.opponents import OpponentView, TripwireView

Security: TypeAlias = Literal["public", "normal", "secure"]
WARY, HUNTING, LOCKDOWN = 1, 2, 3
"""Levels of the Alert."""

Access: TypeAlias = Literal["denied", "guest", "user", "admin"]
IceState: TypeAlias = Literal["running", "dormant", "lapsed", "silenced", "dead", "off", "fake"]
KeyKind: TypeAlias = Literal["password", "admin", "datakey", "profile", "address", "driver", "cipher", "notes"]
FileKind: TypeAlias = Literal["paper", "data", "program", "exploit", "commodity", "record", "mod"]
FileState: TypeAlias = Literal["intact", "altered", "deleted", "wiped"]
Foothold: TypeAlias = Literal["account", "backdoor", "monitor", "tap", "busied", "lockout"]
Trigger: TypeAlias = Literal[
    "connect", "miss", "open", "touch", "sound", "damage", "report", "fail", "no-answer", "alert"
]
Order: TypeAlias = Literal["page", "raise-alert", "change-keys", "erase-prize", "move-prize", "shut-down", "erase-draw"]
SlotState: TypeAlias = Literal["idle", "running", "up", "spare"]
DrawKind: TypeAlias = Literal["key", "mod", "program", "cash", "intel", "cover", "shortcut", "lever"]
BeatKind: TypeAlias = Literal["keeper", "wary", "hunting", "audit"]

UNKNOWN = "?"
"""Stands for ice that has not been found."""
LOGIN, FLOOR, VAULT, CONTROL = "login", "floor", "vault", "control"
LOG, ALL = "log", "all"
STOPPED: tuple[IceState, ...] = ("silenced", "dead", "off", "fake")


@frozen
class WireView:
    when: Trigger
    launch: str | None
    order: Order | None
    asks: str | None = None
    unread: bool = False
    """It has conditions, and only study or seeing it fire will show them."""
    nth: int = 1
    stranger: bool = False
    min_alert: int = 0
    alive: str | None = None


@frozen
class IceView:
    name: str
    program: str
    area: str
    skill: int | None
    state: IceState
    wires: tuple[WireView, ...]
    mapped: bool
    """Recon or study has read its wires. Until then, `wires` holds only those seen to fire."""
    studied: bool = False
    corroding: bool = False
    misses: int = 0
    guards: str | None = None
    """The area, file or neighbour that it bars the way to."""
    passed: bool = False
    integral: bool = False
    lock: str | None = None
    """For a Password: which of the seven kinds of key it asks for."""
    rating: str | None = None
    run_by: str | None = None
    """The decker who ran it at another, if it is no part of the system."""
    spliced: bool = False
    splice_victim: str | None = None
    """Whom your splice will turn it on; None for nobody."""


@frozen
class FileView:
    name: str
    label: str
    area: str
    prize: bool
    download_ms: int
    text: str | None
    """None for the prize, and for a paper that has not been read."""
    copied: bool = False
    value: int = 0
    program: str | None = None
    kind: FileKind = "paper"
    grade: str = "confidential"
    cleared: bool = True
    """Its grade no longer stands in the way."""
    state: FileState = "intact"
    cipher: int = 0
    """The rating of its encryption, if it has any."""
    pad: bool = False
    mod: str | None = None


@frozen
class DeviceView:
    name: str
    label: str
    kind: str
    area: str
    grade: str
    cleared: bool
    used: bool


@frozen
class LogView:
    area: str
    printed: bool
    evidence: int
    unsure: bool = False
    """True only in recordings of rules version 1, where the result of an Erase was hidden."""


@frozen
class RewardView:
    """What a system's draw gives, and how it is taken."""

    actions: tuple[Action, ...]
    """Any one of these takes it."""
    gives: tuple[Note, ...]
    """What each of those actions gives."""
    area: str
    gone: bool
    """It has been taken, or lost."""
    answers_threat: bool = False


@frozen
class SystemView:
    name: str
    label: str
    kind: str
    security: Security
    owner: str
    city: str
    cover: int
    access: Access
    scouted: bool
    visited: bool
    profiled: bool
    down: bool
    phase_ms: int | None
    complexity: int | None
    trusts: tuple[str, ...] | None
    trusted_only: bool
    areas: tuple[str, ...]
    ice: tuple[IceView, ...]
    files: tuple[FileView, ...]
    log: LogView | None
    ice_age_months: int | None = None
    tuning: str | None = None
    devices: tuple[DeviceView, ...] = ()
    lines: int | None = None
    cores: int | None = None
    hardened: bool | None = None
    listed: bool = True
    """It has a number that an outdial can call."""
    protocol: str | None = None
    driver: bool = False
    wrecked: bool = False
    sifted: bool = False
    subscribers: tuple[str, ...] = ()
    footholds: tuple[Foothold, ...] = ()
    notes: int = 0
    exploit: int = 0
    band: int = 0
    lane: int | None = None
    """Its place in its band, from the top of the map. None in a net that was not laid out in bands."""
    danger: int = 0
    draw: DrawKind | None = None
    reward: RewardView | None = None
    trace_hold_ms: int = 0
    """How long it will hold a Trace that is after you."""

    def piece(self, name: str | None) -> IceView | None:
        for piece in self.ice:
            if piece.name == name:
                return piece
        return None


@frozen
class LinkView:
    source: str
    to: str
    hops: int
    camouflaged: bool
    kind: Literal["open", "dedicated", "uplink", "dialled"] = "open"
    delay: int = 0
    """Phases that an old switch adds to a decker's move."""


@frozen
class OwnerView:
    name: str
    alert: int
    rewired: str | None = None
    """The program that its ice has been turned against."""
    caused: int = 0
    """The levels of its Alert that came from intruders, and not from the schedule."""


@frozen
class KeyView:
    kind: KeyKind
    system: str
    door: str
    held: bool
    kept_at: str
    kept_in_city: str


@frozen
class CargoView:
    """A file in hand that is worth nothing until it is decrypted or delivered."""

    name: str
    label: str
    kind: FileKind
    value: int
    prize: bool
    cipher: int
    pad: bool


@frozen
class DroppedView:
    """The decker's own ice, or a jammed line."""

    program: str
    skill: int
    system: str
    area: str
    toward: str | None
    """The other end of the line that it bars."""


@frozen
class SlotView:
    program: str
    skill: int
    state: SlotState
    carried: bool = True
    """False for a spare that stays at home."""
    worn: int = 0
    """The skill that Derez has taken, until it is reloaded."""


@frozen
class DeckView:
    model: str
    rig: str
    hacking: int
    phase_ms: int
    lag_percent: int
    memory: int
    memory_used: int
    slots: int
    programs: tuple[SlotView, ...]
    """Slots from the highest rank down, and then the spares."""
    chain_odds: tuple[float, ...]
    misdirection_at: str | None
    connection: str = "wireless"
    specialty: str | None = None
    improvised: tuple[str, ...] = ()
    """Programs in Memory that are in no slot."""
    dish: bool = False
    mods: tuple[str, ...] = ()
    sockets: int = 0
    free_moves: int = 0
    chain_noise_ms: tuple[int, ...] = ()
    """The noise that each link of a chain makes."""


@frozen
class TaskView:
    action: Action
    started_ms: int
    due_ms: int


@frozen
class TraceView:
    system: str
    path: tuple[str, ...]
    """From its own system to your home."""
    step: int
    hop: int
    """How many hops it has gone beyond `path[step]`."""
    earliest_ms: int | None
    likely_ms: int | None
    """The expected time of arrival. None while a false trail holds it and nothing known can free it."""


@frozen
class Moment:
    """One entry of the timeline."""

    at_ms: int
    kind: str
    name: str = ""
    system: str = ""
    danger: bool = False
    who: str = ""
    """The opponent who causes it, if any."""


@frozen
class Beat:
    """Something that the target's owner will do, at a time that noise brings nearer."""

    kind: BeatKind
    at_ms: int
    who: str = ""
    """The keeper who logs on."""


@frozen
class View:
    stage: str
    dice: str
    clock_ms: int
    at: str
    area: str
    line: tuple[str, ...]
    body: int
    located: bool
    job: JobView
    deck: DeckView
    tasks: tuple[TaskView, ...]
    timeline: tuple[Moment, ...]
    traces: tuple[TraceView, ...]
    opponents: tuple[OpponentView, ...]
    """The opponents in sight."""
    keys: tuple[KeyView, ...]
    owners: tuple[OwnerView, ...]
    systems: tuple[SystemView, ...]
    links: tuple[LinkView, ...]
    snared: bool = False
    loot: int = 0
    parked: int = 0
    """The part of the loot that is safe in a haven."""
    cargo: tuple[CargoView, ...] = ()
    exploits: tuple[int, ...] = ()
    dropped: tuple[DroppedView, ...] = ()
    raid_ms: int = 0
    """How long a raid would take to come."""
    wits: int = 0
    last_seen: tuple[OpponentView, ...] = ()
    """The opponents who are out of sight, and are not known to have left the net."""
    drones: tuple[OpponentView, ...] = ()
    """Your own drones."""
    tripwires: tuple[TripwireView, ...] = ()
    riding: str | None = None
    ridden_by: tuple[str, ...] = ()
    """The riders that you know of."""
    schedule: tuple[Beat, ...] = ()
    """The beats still to come, soonest first."""

    @property
    def here(self) -> SystemView:
        return self.system(self.at)

    def system(self, name: str) -> SystemView:
        return next(system for system in self.systems if system.name == name)

    def alert(self, owner: str) -> int:
        return next((known.alert for known in self.owners if known.name == owner), 0)
