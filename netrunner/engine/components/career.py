"""What a decker brings to a run from the weeks before it."""

from netrunner.values import frozen


@frozen
class Groundwork:
    """On the player, in a career. His gear is his own, so a tier's fittings are not on offer."""

    rolls: tuple[tuple[str, int], ...] = ()
    """Named modifiers to every roll that he makes."""
    cold: int = 0
    """What the target's gates cost him for want of research."""
    trojan: int = 0
    tailored: tuple[tuple[str, int], ...] = ()
    """Programs, with their edges against the target."""
    firewall: int = 0


@frozen
class Partner:
    """On a hired decker. He counts as a drone of the player's, and goes wherever the player goes."""
