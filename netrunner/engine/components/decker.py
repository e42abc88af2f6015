"""Those who act: deckers, with their gear and their work in hand."""

from attrs import field

from netrunner.dice import Attempt
from netrunner.ecs import Entity
from netrunner.protocol.actions import Action
from netrunner.values import frozen


@frozen
class Decker:
    body: int
    hacking: int
    deck_operation: int
    programming: int = 12
    wits: int = 12
    numbed: int = 0
    """Points of speed lost to Nerve Burn."""


@frozen
class Deck:
    model: str
    rig: str
    complexity: int
    speed_index: int
    slots: int
    memory: int
    connection: str = "wireless"
    specialty: str = ""
    cards: tuple[str, ...] = ()
    cores: int = 1
    base_ms: int = 1000
    """Its Phase at Speed Index 1, on a Terminal."""
    improvises: bool = True
    """If its rig can."""
    rig_is_fixed: bool = False


@frozen
class Copy:
    program: str
    skill: int
    age_months: int = 0
    found: bool = False
    improvised: bool = False
    role: str | None = None
    """The program whose work it is doing, if not its own."""
    worn: int = 0


@frozen
class Loadout:
    slots: tuple[Copy, ...]
    """From the highest rank down."""
    spares: tuple[Copy, ...] = ()
    up: tuple[str, ...] = ()


@frozen
class Place:
    system: Entity
    area: str


@frozen
class Line:
    systems: tuple[Entity, ...]
    """From home to where the decker is."""


@frozen
class Task:
    """On the timer of an action under way. It keeps the attempt that was shown, for the roll to read."""

    actor: Entity
    action: Action
    system: Entity
    subject: Entity
    started_ms: int
    attempt: Attempt | None = None
    odds_shown: bool = True


@frozen
class Chain:
    actions: tuple[Action, ...]


@frozen
class Foreseen:
    """Marks a decker in a copy of the world made to plan a chain, standing in a system not yet reached."""


@frozen
class Haul:
    downloaded_ms: dict[str, int] = field(factory=dict)
    loot: int = 0
    parked: int = 0
    cargo: tuple[Entity, ...] = ()
    """Files that have yet to be decrypted or delivered."""
    exploits: tuple[int, ...] = ()


@frozen
class Dropped:
    """Ice that a decker has left behind. It is no part of its system's defence."""

    by: Entity
    program: str
    skill: int
    system: Entity
    area: str
    link: Entity | None = None


@frozen
class Snared:
    by: Entity
    since_ms: int


@frozen
class Located:
    """A Trace has reached this decker's home, or a line was left standing."""


@frozen
class Misdirecting:
    system: Entity
    skill: int
    age_months: int = 0
