"""What particular jobs keep track of. All of these sit on the root."""

from attrs import frozen

from netrunner.ecs import Entity


@frozen(repr=False)
class Misled:
    """The briefing names the wrong system, and the decker does not know it yet."""

    system: Entity
    heading: tuple[Entity, ...]
    """Keys whose whereabouts come with the correction."""


@frozen(repr=False)
class Fencing:
    fence: Entity


@frozen(repr=False)
class Mirrored:
    copy: Entity


@frozen(repr=False)
class Escort:
    """A team on the ground. It sets out when the first device is switched."""

    devices: tuple[Entity, ...]
    after_ms: tuple[int, ...]
    started_ms: int | None = None
    passed: int = 0


@frozen(repr=False)
class Call:
    subscriber: Entity
    next_ms: int
    every_ms: int
    length_ms: int
