from netrunner.ecs import Entity
from netrunner.engine import arsenal, hardware, queries
from netrunner.engine.components import Ice, Launch, Place, Snared, Timer
from netrunner.engine.systems import harm, knowledge, line, tasks, wires
from netrunner.engine.turn import Turn


def land(turn: Turn, snare: Entity, launch: Launch) -> None:
    world, system = turn.world, turn.world.get(snare, Ice).system
    knowledge.expose(world, snare)
    victim = wires.victim_of(
        world, snare, launch, lambda each: world.get(each, Place).system == system and not world.has(each, Snared)
    )
    if victim is None:
        return
    evade = arsenal.raised(world, victim, "evade")
    if evade and not harm.attack(turn, snare, victim, evade, "snare").success:
        wires.fire(turn, snare, "fail")
        return
    world.put(victim, Snared(snare, turn.now_ms))
    knowledge.tell_victim(turn, snare, victim, "snared")
    _stop_moving(turn, victim)
    wires.fire(turn, snare, "sound")


def _stop_moving(turn: Turn, decker: Entity) -> None:
    """The hops that a long move had yet to start are given back."""
    for key, task in queries.tasks_of(turn.world, decker):
        if task.action.verb == "go":
            left_ms = turn.world.get(key, Timer).due_ms - turn.now_ms
            line.shift_turn(turn, decker, left_ms % hardware.phase_ms(turn.world, decker) - left_ms)
    tasks.abort(turn, decker, lambda task: task.action.verb == "go")
