from netrunner.ecs import Entity
from netrunner.engine.components import Ice, Launch, Line, Located, Tracing
from netrunner.engine.systems import knowledge, traces, wires
from netrunner.engine.turn import Turn


def land(turn: Turn, trace: Entity, launch: Launch) -> None:
    world, system = turn.world, turn.world.get(trace, Ice).system
    quarry = wires.victim_of(world, trace, launch, lambda each: not world.has(each, Located))
    if quarry is None:
        return
    line = world.get(quarry, Line).systems
    world.put(trace, Tracing(quarry, line[line.index(system) :: -1], turn.now_ms))
    knowledge.tell_victim(turn, trace, quarry, "trace-starts")
    traces.keep_going(turn, trace)
