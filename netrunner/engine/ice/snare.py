from netrunner.ecs import Entity
from netrunner.engine import arsenal, hardware, queries
from netrunner.engine.components import Decker, Ice, Launch, Place, Snared, Timer
from netrunner.engine.systems import harm, knowledge, line, tasks, wires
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
        _stop_moving(turn, decker)
        wires.fire(turn, snare, "sound")


def _stop_moving(turn: Turn, decker: Entity) -> None:
    """The hops that a long move had yet to start are given back."""
    for key, task in queries.tasks_of(turn.world, decker):
        if task.action.verb == "go":
            left_ms = turn.world.get(key, Timer).due_ms - turn.now_ms
            line.shift_turn(turn, decker, left_ms % hardware.phase_ms(turn.world, decker) - left_ms)
    tasks.abort(turn, decker, lambda task: task.action.verb == "go")
