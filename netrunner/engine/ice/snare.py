from netrunner.ecs import Entity, World
from netrunner.engine import arsenal, hardware, queries
from netrunner.engine.components import Ice, Launch, Place, Snared, Timer
from netrunner.engine.systems import harm, knowledge, line, tasks, wires
from netrunner.engine.turn import Turn


def land(turn: Turn, snare: Entity, launch: Launch) -> None:
    world, system = turn.world, turn.world.get(snare, Ice).system
    knowledge.expose(world, snare)
    victim = wires.victim_of(world, snare, launch, lambda each: _is_in_reach(world, each, system))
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


def _is_in_reach(world: World, decker: Entity, system: Entity) -> bool:
    """A long move is clear after its first Phase, or a quick keeper could hold somebody for ever."""
    since_ms = queries.now_ms(world) - hardware.phase_ms(world, decker)
    has_left = any(
        task.action.verb == "go" and task.started_ms < since_ms for _, task in queries.tasks_of(world, decker)
    )
    return world.get(decker, Place).system == system and not has_left and not world.has(decker, Snared)


def _stop_moving(turn: Turn, decker: Entity) -> None:
    """The hops that a long move had yet to start are given back."""
    for key, task in queries.tasks_of(turn.world, decker):
        if task.action.verb == "go":
            left_ms = turn.world.get(key, Timer).due_ms - turn.now_ms
            line.shift_turn(turn, decker, left_ms % hardware.phase_ms(turn.world, decker) - left_ms)
    tasks.abort(turn, decker, lambda task: task.action.verb == "go")
