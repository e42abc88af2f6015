from netrunner.ecs import Entity
from netrunner.engine.components import Ice, Launch
from netrunner.engine.systems import alert, knowledge, wires
from netrunner.engine.turn import Turn


def land(turn: Turn, alarm: Entity, _launch: Launch) -> None:
    knowledge.expose(turn.world, alarm)
    knowledge.announce_of(turn, alarm, "alarm")
    alert.raise_once(turn, turn.world.get(alarm, Ice).system, alarm)
    wires.fire(turn, alarm, "sound")
