"""Pieces of ice and their wires."""

from netrunner.ecs import Entity
from netrunner.protocol.view import IceState, Order, Trigger
from netrunner.values import frozen


@frozen
class Ice:
    system: Entity
    area: str
    program: str
    skill: int


@frozen
class Condition:
    state: IceState = "running"
    corroding: bool = False
    concealed: bool = False
    """Its damage leaves nothing to find."""
    audited: bool = False
    worn: int = 0
    """The skill that Derez has taken."""


@frozen
class Wire:
    """When something happens to the piece that holds it, and its conditions hold, launch or order."""

    when: Trigger
    launch: Entity | None = None
    order: Order | None = None
    asks: Entity | None = None
    nth: int = 1
    stranger: bool = False
    min_alert: int = 0
    alive: Entity | None = None

    @property
    def conditional(self) -> bool:
        return self.nth > 1 or self.stranger or self.min_alert > 0 or self.alive is not None


@frozen
class Wiring:
    wires: tuple[Wire, ...] = ()


@frozen
class Gate:
    """Bars one area, link or file. A Codewall that falls on a caller's line has none until it does."""

    area: str | None = None
    link: Entity | None = None
    file: Entity | None = None
    integral: bool = False
    lock: str = "password"
    rating: str = "average"


@frozen
class Launch:
    """On the timer of a piece that is about to take effect."""

    penalty: int = 0
    stranger: bool = False
    victim: Entity | None = None
    """Whom it was aimed at, if at anyone."""


@frozen
class Tracing:
    """On a Trace that has started. It stays while the piece is dead, so that a rebuilt one resumes."""

    quarry: Entity
    path: tuple[Entity, ...]
    started_ms: int
    step: int = 0
    hop: int = 0
    misses: int = 0
    cut: bool = False
    """Its quarry was cut off, and it runs on along the old line."""


@frozen
class Surging:
    """On black ice from its wind-up on."""

    victim: Entity
    begun: bool = False
    met_fuse: bool = False
    hits: int = 0
    """In a row."""
    surges: int = 0


@frozen
class Sham:
    """On a Bluff or a false piece, whose `Ice` says what it looks like. The latter joins its system once planted."""


@frozen
class Lies:
    """On Disinformation: the false pieces that it can plant."""

    pieces: tuple[Entity, ...]
