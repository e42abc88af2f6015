"""Pieces of ice and their wires."""

from attrs import frozen

from netrunner.core.ecs import Entity
from netrunner.protocol.view import IceState, Order, Trigger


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
    """When `when` happens to the piece and the conditions hold, it launches another piece or gives an order."""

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
    """Bars one area, link or file. A Codewall that drops on a caller's line has no target until it is launched."""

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
class Surging:
    """On black ice that is winding up or surging."""

    victim: Entity
    begun: bool = False
    met_fuse: bool = False
    hits: int = 0
    """Consecutive hits."""
    surges: int = 0
    once: bool = False


@frozen
class Fake:
    """On a Bluff or a false piece, whose `Ice` says what it looks like. The latter joins its system once planted."""


@frozen
class FalsePieces:
    """On Disinformation: the false pieces that it can plant."""

    pieces: tuple[Entity, ...]


@frozen
class HidesLink:
    """On a piece of Camouflage."""

    link: Entity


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
class Stunned:
    until_ms: int


@frozen
class PlayerIce:
    """On ice that one decker has run at another. It stands in the system until its work is done."""

    by: Entity
    victim: Entity
    standing: bool = True


@frozen
class Spliced:
    """On a piece that will strike `victim`, or nobody, when it is next launched."""

    by: Entity
    victim: Entity | None
    since_ms: int
