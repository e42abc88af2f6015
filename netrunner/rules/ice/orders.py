"""The orders that a wire can give, other than launching ice."""

from collections.abc import Callable

from netrunner import content
from netrunner.core.ecs import Entity
from netrunner.rules.detection import alert, key_changes
from netrunner.rules.jobs import prize
from netrunner.rules.knowledge import dossiers
from netrunner.rules.net import outages
from netrunner.rules.net.components import Down, System
from netrunner.rules.opponents import keepers
from netrunner.rules.turns.components import Timer
from netrunner.rules.turns.turn import Turn


def carry_out(turn: Turn, timer: Timer) -> None:
    _ORDERS[timer.name](turn, timer.subject)


def _shut_down(turn: Turn, system: Entity) -> None:
    if not turn.world.has(system, Down):
        dossiers.announce(turn, system, "shut-down")
        outages.take_down(turn, system, content.rules().reboot_ms)


def _change_keys(turn: Turn, system: Entity) -> None:
    key_changes.change_keys(turn, turn.world.get(system, System).owner)


_ORDERS: dict[str, Callable[[Turn, Entity], None]] = {
    "page": keepers.page,
    "raise-alert": alert.raise_alert,
    "change-keys": _change_keys,
    "erase-prize": prize.erase,
    "move-prize": prize.move,
    "shut-down": _shut_down,
}
