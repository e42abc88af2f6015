"""Rows for the kinds of job, and their twists."""

from attrs import frozen

from netrunner.content.nets import Row, Tier
from netrunner.protocol.view import FileKind


@frozen
class Cue:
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
    """The first at which it is rolled. Asked for by name, it comes at any."""
    weight: int
    order: str
    """The job in one line."""
    brief: str
    done_when: str
    verbs: tuple[str, ...] = ()
    programs: tuple[str, ...] = ()
    """What it cannot be done without: these come with it, whatever the tier and the kit."""
    prize: FileKind | None = None
    prize_percent: int = 100
    """The prize's size, against the tier's download."""
    edits: tuple[str, ...] = ()
    needs_admin: bool = False
    target_kinds: tuple[str, ...] = ()
    target_pieces: tuple[str, ...] = ()
    landmarks: tuple[str, ...] = ()
    cues: tuple[Cue, ...] = ()
    calls: Calls | None = None
    longest_audit_ms: int | None = None
    rival: bool = False
    """It is about a rival, who is robbing the target."""
    rival_connection: str | None = None
    ai: str | None = None
    """It is about this kind of AI, which takes the place of the tier's."""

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
    tier: int = 1


@frozen
class JobBook:
    kinds: dict[str, JobKind]
    twists: dict[str, Twist]
    rival_on: int
    twist_table: tuple[Row, ...]
