"""What particular jobs keep track of. All of these sit on the root."""

from netrunner.ecs import Entity
from netrunner.values import frozen


@frozen
class Misled:
    """The briefing names the wrong system, and the decker does not know it yet."""

    system: Entity
    heading: tuple[Entity, ...]
    """Keys whose whereabouts come with the correction."""


@frozen
class Fencing:
    fence: Entity


@frozen
class Mirrored:
    copy: Entity


@frozen
class Escort:
    """A team on the ground. It sets out when the first device is switched."""

    devices: tuple[Entity, ...]
    after_ms: tuple[int, ...]
    started_ms: int | None = None
    passed: int = 0


@frozen
class Call:
    subscriber: Entity
    next_ms: int
    every_ms: int
    length_ms: int
