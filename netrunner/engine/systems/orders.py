"""The orders that a wire can give, other than launching ice."""

from collections.abc import Callable

from netrunner import content
from netrunner.ecs import Entity
from netrunner.engine.components import Down, System, Timer
from netrunner.engine.systems import alert, keepers, keys, knowledge, outages, prize
from netrunner.engine.turn import Turn


def carry_out(turn: Turn, timer: Timer) -> None:
    _ORDERS[timer.name](turn, timer.subject)


def _shut_down(turn: Turn, system: Entity) -> None:
    if not turn.world.has(system, Down):
        knowledge.announce(turn, system, "shut-down")
        outages.take_down(turn, system, content.rules().reboot_ms)


def _change_keys(turn: Turn, system: Entity) -> None:
    keys.change(turn, turn.world.get(system, System).owner)


_ORDERS: dict[str, Callable[[Turn, Entity], None]] = {
    "page": keepers.page,
    "raise-alert": alert.raise_alert,
    "change-keys": _change_keys,
    "erase-prize": prize.erase,
    "move-prize": prize.move,
    "shut-down": _shut_down,
}
