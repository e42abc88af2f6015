from netrunner.ecs import Entity
from netrunner.engine.components import Launch
from netrunner.engine.systems import knowledge, wires
from netrunner.engine.turn import Turn


def land(turn: Turn, watchdog: Entity, launch: Launch) -> None:
    knowledge.announce_of(turn, watchdog, "barks")
    wires.fire(turn, watchdog, "connect", stranger=launch.stranger)
