"""Rows for the kinds of job, and their twists."""

from attrs import frozen

from netrunner.content.nets import DiceRow, Tier
from netrunner.protocol.view import BeatKind, FileKind


@frozen
class CueRow:
    device: str
    at_target: bool
    area: str
    after_ms: int


@frozen
class Calls:
    first_ms: int
    every_ms: int
    length_ms: int


@frozen
class JobKind:
    label: str
    tier: int
    """The lowest tier at which it is rolled. It can be asked for by name at any tier."""
    weight: int
    order: str
    """The job in one line."""
    brief: str
    done_when: str
    verbs: tuple[str, ...] = ()
    programs: tuple[str, ...] = ()
    """Programs that the job requires. The player gets them whatever the tier and the kit."""
    prize: FileKind | None = None
    prize_percent: int = 100
    """The prize's size, as a share of a download's."""
    edits: tuple[str, ...] = ()
    needs_admin: bool = False
    target_kinds: tuple[str, ...] = ()
    target_pieces: tuple[str, ...] = ()
    contacts: tuple[str, ...] = ()
    """The kinds of system that its fence, copy or caller may be."""
    allowance_ms: int = 0
    """Added to the window, for its own steps."""
    cues: tuple[CueRow, ...] = ()
    calls: Calls | None = None
    longest_audit_ms: int | None = None
    rival: bool = False
    """True if the job is about a rival who is robbing the target."""
    rival_connection: str | None = None
    ai: str | None = None
    """The kind of AI that the job is about. It replaces the tier's AI."""

    def audit_ms(self, tier: Tier) -> int:
        return min(tier.audit_ms, self.longest_audit_ms or tier.audit_ms)


@frozen
class Twist:
    label: str
    summary: str
    window_percent: int = 100
    alert: int = 0
    protocol: bool = False
    misleads: bool = False
    rival: bool = False
    uncharted: bool = False
    tier: int = 1


@frozen
class JobBook:
    kinds: dict[str, JobKind]
    twists: dict[str, Twist]
    beats: dict[BeatKind, int]
    download_ms: tuple[int, int]
    errand_ms: int
    rival_on: int
    twist_table: tuple[DiceRow, ...]
