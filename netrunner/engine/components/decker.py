"""Those who act: deckers, with their gear and their work in hand."""

from attrs import field, frozen

from netrunner.dice import Attempt
from netrunner.ecs import Entity
from netrunner.protocol.actions import Action


@frozen(repr=False)
class Decker:
    body: int
    hacking: int
    deck_operation: int
    programming: int = 12
    wits: int = 12
    numbed: int = 0
    """Points of speed lost to Nerve Burn."""


@frozen(repr=False)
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


@frozen(repr=False)
class Copy:
    program: str
    skill: int
    age_months: int = 0
    found: bool = False
    improvised: bool = False
    role: str | None = None
    """The program whose work it is doing, if not its own."""
    worn: int = 0


@frozen(repr=False)
class Loadout:
    slots: tuple[Copy, ...]
    """From the highest rank down."""
    spares: tuple[Copy, ...] = ()
    up: tuple[str, ...] = ()


@frozen(repr=False)
class Place:
    system: Entity
    area: str


@frozen(repr=False)
class Line:
    systems: tuple[Entity, ...]
    """From home to where the decker is."""


@frozen(repr=False)
class Task:
    """On the timer of an action under way. It keeps the attempt that was shown, for the roll to read."""

    actor: Entity
    action: Action
    system: Entity
    subject: Entity
    started_ms: int
    attempt: Attempt | None = None
    odds_shown: bool = True


@frozen(repr=False)
class Chain:
    actions: tuple[Action, ...]


@frozen(repr=False)
class Foreseen:
    """Marks a decker in a copy of the world made to plan a chain, standing in a system not yet reached."""


@frozen(repr=False)
class Haul:
    downloaded_ms: dict[str, int] = field(factory=dict)
    loot: int = 0
    parked: int = 0
    cargo: tuple[Entity, ...] = ()
    """Files that have yet to be decrypted or delivered."""
    exploits: tuple[int, ...] = ()


@frozen(repr=False)
class Dropped:
    """Ice that a decker has left behind. It is no part of its system's defence."""

    by: Entity
    program: str
    skill: int
    system: Entity
    area: str
    link: Entity | None = None


@frozen(repr=False)
class Snared:
    by: Entity
    since_ms: int


@frozen(repr=False)
class Located:
    """A Trace has reached this decker's home, or a line was left standing."""


@frozen(repr=False)
class Misdirecting:
    system: Entity
    skill: int
    age_months: int = 0
