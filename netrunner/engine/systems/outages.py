"""A system goes down, and comes back."""

from netrunner.ecs import Entity
from netrunner.engine import queries
from netrunner.engine.components import Contents, Decker, Down, Gate, Place, Timer, Tracing
from netrunner.engine.systems import knowledge, line
from netrunner.engine.turn import DEADLINE, Turn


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
    for decker in knowledge.watchers(world, system):
        knowledge.amend(world, decker, system, down=True)
        if world.has(decker, Place):
            line.cut_off(turn, decker)


def reboot(turn: Turn, timer: Timer) -> None:
    world, system = turn.world, timer.subject
    world.remove(system, Down)
    for decker, _ in world.each(Decker):
        if (known := knowledge.find_dossier(world, decker, system)) and known.down:
            knowledge.amend(world, decker, system, down=False)
            turn.tell(decker, "rebooted", system=queries.name_of(world, system))
