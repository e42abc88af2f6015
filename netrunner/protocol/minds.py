"""What an opponent's mind is given besides its view."""

from attrs import field, frozen

from netrunner.protocol.view import KeyView


@frozen
class Lead:
    system: str
    area: str
    at_ms: int


@frozen
class PostView:
    """Who an opponent is, and what the systems in his care tell him."""

    kind: str
    temper: str
    system: str = ""
    order: str = ""
    """Where a drone was sent."""
    evidence: Lead | None = None
    """The newest line of their logs."""
    ringing: Lead | None = None
    """An Alarm that is not their own."""
    habits: dict[str, int] = field(factory=dict)
    """How often each program has been run against them."""


@frozen
class Memory:
    """What a mind carries from one turn to the next."""

    why: str = ""
    """The doctrine behind its last action."""
    stops: int = 0
    checked_ms: int = -1
    """It has been to every lead up to this time."""
    settled_ms: int = 0
    tried: dict[str, int] = field(factory=dict)
    intended: str | None = None
    unlisted: tuple[str, ...] = ()
    errand: tuple[KeyView, int] | None = None
    dropped_errands: tuple[tuple[KeyView, int], ...] = ()
    fleeing: bool = False
