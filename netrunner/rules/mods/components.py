"""Components for a decker's mods, and for what they have left him."""

from attrs import field, frozen


@frozen
class Mods:
    held: tuple[str, ...]
    sockets: int
    used: tuple[str, ...] = ()
    """The rules that work only once, each with the system or subject that it was spent on."""
    free_moves: int = 0
    primed: bool = False
    """His next program lands at once."""
    first_trips_ms: dict[str, int] = field(factory=dict)
    """When he first set off each system's ice, while a mod that delays it was held."""
