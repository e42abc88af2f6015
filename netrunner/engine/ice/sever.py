from netrunner.ecs import Entity
from netrunner.engine import arsenal, attempts
from netrunner.engine.components import Ice, Launch
from netrunner.engine.systems import knowledge, line, wires
from netrunner.engine.turn import Turn


def land(turn: Turn, sever: Entity, launch: Launch) -> None:
    world = turn.world
    knowledge.expose(world, sever)
    for decker in knowledge.watchers(world, world.get(sever, Ice).system):
        shield = arsenal.raised(world, decker, "shield")
        attempt = attempts.on_decker(world, sever, decker, shield).plus("chain", launch.penalty)
        throw = turn.throw(sever, "sever", decker, attempt)
        turn.tell_roll(decker, attempt, throw, mine=False, shown=True, what="shield" if shield else "sever")
        if throw.success:
            line.cut_off(turn, decker)
        else:
            wires.fire(turn, sever, "fail")
