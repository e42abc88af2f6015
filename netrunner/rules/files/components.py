"""Components for files, devices, and what a decker is carrying."""

from attrs import field, frozen

from netrunner.core.ecs import Entity
from netrunner.protocol.view import DrawKind, FileKind, FileState
from netrunner.rules.deck.components import Copy


@frozen
class File:
    system: Entity
    area: str
    name: str
    label: str
    text: str = ""
    download_ms: int = 0
    keys: tuple[Entity, ...] = ()
    clues: tuple[Entity, ...] = ()
    """Keys whose whereabouts it gives."""
    copied: bool = False
    prize: bool = False
    value: int = 0
    program: Copy | None = None
    kind: FileKind = "paper"
    grade: str = "confidential"
    state: FileState = "intact"
    deleted_by: Entity | None = None
    edits: tuple[str, ...] = ()
    """For a record: which of alter, delete and wipe would do any good."""
    admins_only: bool = False
    cipher: int = 0
    pad: bool = False
    exploit: int = 0
    raid_ms: int = 0
    """How much later a raid comes once this record is spoilt."""
    addresses: tuple[Entity, ...] = ()
    """Systems that it gives the way to."""
    mod: str | None = None


@frozen
class Device:
    """A machine in the world outside, or a remote program."""

    system: Entity
    area: str
    name: str
    label: str
    kind: str
    grade: str
    about: Entity | None = None
    """The system that it leads to, where it leads to one."""
    switched_ms: int | None = None
    piece: Entity | None = None
    """The ice that it acts on, where it acts on any."""


@frozen
class Draw:
    """On a system: what it offers. Taking any one of the files or devices takes the draw."""

    kind: DrawKind
    things: tuple[Entity, ...]
    answers_threat: bool = False


@frozen
class Haul:
    downloaded_ms: dict[str, int] = field(factory=dict)
    loot: int = 0
    parked: int = 0
    cargo: tuple[Entity, ...] = ()
    """Files that have yet to be decrypted or delivered."""
    exploits: tuple[int, ...] = ()
