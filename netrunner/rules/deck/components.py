"""Components for a decker's skills, hardware and programs."""

from attrs import frozen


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
    """Whether improvising is allowed. The rig must support it too."""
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
class Legwork:
    """The player's preparation for a career's job. With this component he cannot `fit` a tier's gear."""

    rolls: tuple[tuple[str, int], ...] = ()
    """Named modifiers to every roll that he makes."""
    cold: int = 0
    """The penalty against the target's gates for having done no research."""
    trojan: int = 0
    tailored: tuple[tuple[str, int], ...] = ()
    """Programs, with their edges against the target."""
    firewall: int = 0
