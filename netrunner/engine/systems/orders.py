"""The orders that a wire can give, other than launching ice."""

from collections.abc import Callable

from netrunner import content
from netrunner.ecs import Entity
from netrunner.engine.components import Contents, Decker, Down, Gate, System, Timer, Tracing
from netrunner.engine.systems import alert, keys, knowledge, line, prize
from netrunner.engine.turn import DEADLINE, Turn


def carry_out(turn: Turn, timer: Timer) -> None:
    _ORDERS[timer.name](turn, timer.subject)


def reboot(turn: Turn, timer: Timer) -> None:
    world, system = turn.world, timer.subject
    world.remove(system, Down)
    for decker, _ in world.each(Decker):
        if (known := knowledge.find_dossier(world, decker, system)) and known.down:
            knowledge.amend(world, decker, system, down=False)
            turn.tell(decker, "rebooted", system=world.get(system, System).name)


def _shut_down(turn: Turn, system: Entity) -> None:
    world = turn.world
    knowledge.announce(turn, system, "shut-down")
    world.put(system, Down())
    turn.schedule("reboot", system, content.rules().reboot_ms, DEADLINE)
    for piece in world.get(system, Contents).ice:
        turn.cancel(piece, "trace")
        world.remove(piece, Tracing)
        # A wall on a door goes on being renewed, or the restart would leave it down for good.
        if not world.has(piece, Gate):
            turn.cancel(piece, "launch")
    for decker in knowledge.watchers(world, system):
        knowledge.amend(world, decker, system, down=True)
        line.cut_off(turn, decker)


def _change_keys(turn: Turn, system: Entity) -> None:
    keys.change(turn, turn.world.get(system, System).owner)


_ORDERS: dict[str, Callable[[Turn, Entity], None]] = {
    "page": alert.page,
    "raise-alert": alert.raise_alert,
    "change-keys": _change_keys,
    "erase-prize": prize.erase,
    "move-prize": prize.move,
    "shut-down": _shut_down,
}
