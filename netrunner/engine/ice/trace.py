from netrunner.ecs import Entity
from netrunner.engine.components import Ice, Launch, Line, Located, Tracing
from netrunner.engine.systems import knowledge, traces
from netrunner.engine.turn import Turn


def land(turn: Turn, trace: Entity, _launch: Launch) -> None:
    world, system = turn.world, turn.world.get(trace, Ice).system
    quarry = next((each for each in knowledge.watchers(world, system) if not world.has(each, Located)), None)
    if quarry is None:
        return
    line = world.get(quarry, Line).systems
    world.put(trace, Tracing(quarry, line[line.index(system) :: -1], turn.now_ms))
    knowledge.expose(world, trace)
    knowledge.announce_of(turn, trace, "trace-starts")
    traces.keep_going(turn, trace)
