"""Those who act: deckers, with their gear and their work in hand, and keepers."""

from attrs import field, frozen

from netrunner.dice import Attempt
from netrunner.ecs import Entity
from netrunner.protocol.actions import Action


@frozen
class Decker:
    body: int
    hacking: int
    deck_operation: int


@frozen
class Deck:
    model: str
    rig: str
    complexity: int
    speed_index: int
    slots: int
    memory: int


@frozen
class Copy:
    program: str
    skill: int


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


@frozen
class Located:
    """A Trace has reached this decker's home, or a line was left standing."""


@frozen
class Misdirecting:
    system: Entity
    skill: int


@frozen
class Keeper:
    """Has a Place while it is on its rounds."""

    kind: str
    system: Entity
    skill: int
    phase_ms: int
    delay_ms: int
    memory: int = 0
    """Kept for its mind; the engine only clears it."""
