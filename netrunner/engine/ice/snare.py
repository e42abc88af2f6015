from netrunner.ecs import Entity
from netrunner.engine import arsenal
from netrunner.engine.components import Decker, Ice, Launch, Place, Snared
from netrunner.engine.systems import harm, knowledge, tasks, wires
from netrunner.engine.turn import Turn


def land(turn: Turn, snare: Entity, _launch: Launch) -> None:
    world, system = turn.world, turn.world.get(snare, Ice).system
    knowledge.expose(world, snare)
    for decker, _ in world.each(Decker):
        if world.get(decker, Place).system != system or world.has(decker, Snared):
            continue
        evade = arsenal.raised(world, decker, "evade")
        if evade and not harm.attack(turn, snare, decker, evade, "snare").success:
            wires.fire(turn, snare, "fail")
            continue
        world.put(decker, Snared(snare, turn.now_ms))
        knowledge.announce_of(turn, snare, "snared")
        tasks.abort(turn, decker, lambda task: task.action.verb == "go")
        wires.fire(turn, snare, "sound")
