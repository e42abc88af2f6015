"""What a decker has learned. Views and options are built from these, so they cannot show a secret."""

from attrs import field, frozen

from netrunner.core.ecs import Entity
from netrunner.protocol.view import Access, FileState, Foothold, IceState


@frozen
class KnownMap:
    """The systems and links that a decker knows, in the order of discovery."""

    dossiers: dict[str, Entity] = field(factory=dict)
    links: tuple[Entity, ...] = ()


@frozen
class Sighting:
    """A piece of ice as it was last seen."""

    ice: Entity
    name: str
    state: IceState
    corroding: bool = False
    measured: bool = False
    mapped: bool = False
    studied: bool = False
    fired: tuple[int, ...] = ()
    """Which of its wires have been seen to fire."""
    link: Entity | None = None
    passed: bool = False
    unmasked: bool = False
    misses: int = 0
    worn: int = 0
    spliced: bool = False
    splice_victim: str | None = None


@frozen
class FileNote:
    file: Entity
    read: bool = False
    copied: bool = False
    state: FileState = "intact"
    skimmed: bool = False
    """It was read on arrival, so `read` still takes it."""


@frozen
class Dossier:
    """One decker's access to, and knowledge of, one system."""

    system: Entity
    access: Access
    scouted: bool = False
    visited: bool = False
    profiled: bool = False
    trust_known: bool = False
    down: bool = False
    ice: tuple[Sighting, ...] = ()
    files: tuple[FileNote, ...] = ()
    evidence: int = 0
    log_edited: bool = False
    """An Erase has run since the log was last read, so `read` takes the log."""
    scouted_at: int = 0
    """The skill of the best Recon that has looked."""
    sifted: bool = False
    devices: tuple[Entity, ...] = ()
    used: tuple[Entity, ...] = ()
    cracked: tuple[Entity, ...] = ()
    footholds: tuple[Foothold, ...] = ()
    poses: tuple[Entity, ...] = ()
    """Systems from which the decker's calls pass for a trusted peer's."""
    looked_up: bool = False
    driver: bool = False
    wrecked: bool = False
    notes: int = 0
    exploit: int = 0
    staff: bool = False
    """The decker works here: every gate opens for him, and the ice ignores him."""
    slowed: bool = False
    has_locked_out: bool = False
    """The decker has used `lockout` here, which works only once."""
    draw_gone: bool = False
    trace_hold_ms: int = 0

    @property
    def surveyed(self) -> bool:
        """Whether its Phase, Complexity and areas are known."""
        return self.scouted or self.visited

    def sighting(self, ice: Entity | None) -> Sighting | None:
        for sighting in self.ice:
            if sighting.ice == ice:
                return sighting
        return None


@frozen
class Keyring:
    held: tuple[Entity, ...] = ()
    known: tuple[Entity, ...] = ()
    """Every key whose whereabouts are known, held or not."""
