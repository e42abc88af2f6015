"""A system goes down, and comes back."""

from netrunner.core.ecs import Entity
from netrunner.rules import queries
from netrunner.rules.deck.components import Decker
from netrunner.rules.detection.components import Tracing
from netrunner.rules.ice.components import Gate
from netrunner.rules.knowledge import dossiers
from netrunner.rules.net.components import Contents, Down, Place
from netrunner.rules.opponents import exits
from netrunner.rules.turns.components import Timer
from netrunner.rules.turns.turn import DEADLINE, Turn


def take_down(turn: Turn, system: Entity, for_ms: int | None) -> None:
    """Cuts every line through it. With no time given, it never comes back."""
    world = turn.world
    world.put(system, Down())
    turn.cancel(system, "reboot")
    if for_ms is not None:
        turn.schedule("reboot", system, for_ms, DEADLINE)
    for piece in world.get(system, Contents).ice:
        turn.cancel(piece, "trace")
        world.remove(piece, Tracing)
        # A wall on a door goes on being renewed, or the restart would leave it down for good.
        if not world.has(piece, Gate):
            turn.cancel(piece, "launch")
    for decker in dossiers.watchers(world, system):
        dossiers.amend(world, decker, system, down=True)
        if world.has(decker, Place):
            exits.cut_off(turn, decker)


def reboot(turn: Turn, timer: Timer) -> None:
    world, system = turn.world, timer.subject
    world.remove(system, Down)
    for decker, _ in world.each(Decker):
        if (known := dossiers.find_dossier(world, decker, system)) and known.down:
            dossiers.amend(world, decker, system, down=False)
            turn.tell(decker, "rebooted", system=queries.name_of(world, system))
