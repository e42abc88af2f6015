"""Other deckers, as one of them knows them."""

from typing import Literal, TypeAlias

from attrs import frozen

Side: TypeAlias = Literal["staff", "intruder"]
Fate: TypeAlias = Literal["away", "present", "beaten", "left", "finished", "arrested", "destroyed", "rewritten"]

STRANGER = "stranger"
"""What the others call the player."""


@frozen
class OpponentView:
    """Another decker. If he is out of sight, every field is as it was when he was last seen."""

    name: str
    kind: str
    system: str
    area: str
    """Empty where the system's areas are not known."""
    skill: int
    phase_ms: int
    side: Side = "staff"
    temper: str = ""
    avatar: str = ""
    seen_ms: int = 0
    programs: tuple[str, ...] = ()
    """The programs that he has been seen to run."""
    doing: str = ""
    """His current intent. It is known inside his system, or through a Monitor."""
    asleep: bool = False
    close: bool = False
    """He is in your area. `sees_you`, `up`, `body`, `held` and `cargo` are known only then."""
    sees_you: bool = False
    up: tuple[str, ...] = ()
    body: int | None = None
    held: bool = False
    """Snared or stunned."""
    cargo: bool = False
    thinks_you_at: tuple[str, ...] = ()
    """The system and area where he last saw you. It is known through a Monitor."""
    hails: bool = False
    truce: bool = False
    grudge: bool = False
    """He has attacked or robbed you."""
    rooted: bool = False
    trace_hops: int | None = None
    """How far your Trace is from his home."""
    mods: tuple[str, ...] = ()


@frozen
class TripwireView:
    system: str
    area: str
    mine: bool


@frozen
class IntentView:
    at_ms: int
    why: str
    system: str
    area: str
    knew: Literal["nothing", "evidence", "last-seen", "in-sight"]
    """The best information that he had about the player."""
    knew_system: str = ""
    knew_area: str = ""


@frozen
class Story:
    """One opponent's run, for the debrief."""

    name: str
    kind: str
    temper: str
    avatar: str
    system: str
    """His post; for a rival, where his job was."""
    fate: Fate
    deeds: tuple[IntentView, ...]
