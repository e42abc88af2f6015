"""Who the deckers of a run are, and what they know of one another."""

from attrs import field, frozen

from netrunner.core.ecs import Entity
from netrunner.protocol.minds import Memory
from netrunner.protocol.opponents import Fate, IntentView, Side
from netrunner.rules.deck.components import Deck, Decker, Loadout


@frozen
class Persona:
    """Every decker has one, the player too. Only those who are on the net have a Place and a Line."""

    kind: str
    name: str
    side: Side
    temper: str = ""
    avatar: str = ""
    fate: Fate = "away"


@frozen
class Mind:
    memory: Memory = field(factory=Memory)
    said: tuple[str, ...] = ()
    """The doctrines that the player has heard it speak of."""


@frozen
class Keeper:
    system: Entity
    area: str
    delay_ms: int


@frozen
class Baseline:
    """An opponent's full skills and gear, which he gets back when he leaves the net."""

    decker: Decker
    deck: Deck
    loadout: Loadout


@frozen
class Standby:
    """On an opponent who stays in place and sees who comes, but takes no turns."""


@frozen
class Drone:
    launcher: Entity
    order: str = ""


@frozen
class Contract:
    """A rival's job: to steal a file, and hand it over at a drop."""

    home: Entity
    drop: Entity
    file: Entity | None
    """None for the player's prize, wherever that is."""
    done: bool = False


@frozen
class Home:
    """On a system that is a decker's home. Its links are hidden from everyone else."""

    decker: Entity


@frozen
class Contact:
    """Another decker, as last seen."""

    who: Entity
    system: Entity
    area: str
    seen_ms: int
    skill: int
    phase_ms: int
    in_sight: bool = False
    close: bool = False
    gone: bool = False
    chasing: bool = False
    """He has kept up with every move since they parted."""
    programs: tuple[str, ...] = ()
    tracked_ms: int = -1
    """The time until which a Tracker follows him."""
    hails: bool = False
    hailed: bool = False
    grudge: bool = False
    rooted: bool = False

    @property
    def truce(self) -> bool:
        return self.hails and self.hailed


@frozen
class Contacts:
    known: tuple[Contact, ...] = ()


@frozen
class Riding:
    horse: Entity


@frozen
class Habits:
    """On an owner whose keeper learns: the launches against its systems, by program."""

    launches: dict[str, int] = field(factory=dict)


@frozen
class Intent:
    """A record of an opponent changing his intent. Only the debrief reads these."""

    who: Entity
    told: IntentView


@frozen
class Partner:
    """On a hired decker. He counts as a drone of the player's, and goes wherever the player goes."""
