"""What an opponent's mind is given besides its view."""

from attrs import field, frozen

from netrunner.protocol.view import KeyView


@frozen
class Lead:
    """Where and when an intruder was seen or logged."""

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
    """The newest entry in the logs of those systems."""
    ringing: Lead | None = None
    """An Alarm that somebody has dropped in one of those systems."""
    habits: dict[str, int] = field(factory=dict)
    """How often intruders have run each program against those systems."""
    quarry: Lead | None = None
    """Where the intruder's line ends, while a Hunting owner follows it out of the target."""


@frozen
class Memory:
    """What a mind carries from one turn to the next. It is saved with the world, so actions are held as text."""

    why: str = ""
    """The doctrine behind its last action."""
    stops: int = 0
    """How many stops of its patrol it has made."""
    checked_ms: int = -1
    """It has been to every lead up to this time."""
    settled_ms: int = 0
    """The clock reading from which its present wait is timed."""
    tried: dict[str, int] = field(factory=dict)
    """This and the fields below save the planner's blackboard."""
    intended: str | None = None
    unlisted: tuple[str, ...] = ()
    errand: tuple[KeyView, int] | None = None
    dropped_errands: tuple[tuple[KeyView, int], ...] = ()
    fleeing: bool = False
