from netrunner.ecs import Entity
from netrunner.engine import arsenal, queries
from netrunner.engine.components import Ice, Launch
from netrunner.engine.systems import knowledge, line, wires
from netrunner.engine.turn import Turn


def land(turn: Turn, sever: Entity, launch: Launch) -> None:
    world = turn.world
    knowledge.expose(world, sever)
    for decker in knowledge.watchers(world, world.get(sever, Ice).system):
        shield = arsenal.raised(world, decker, "shield")
        against = queries.own_attempt(world, decker, shield.skill).total if shield else None
        attempt = queries.ice_attempt(world, sever, against).plus("chain", launch.penalty)
        attempt = attempt.plus("age", -arsenal.age_edge_on(world, shield, sever) if shield else 0)
        throw = turn.throw(sever, "sever", decker, attempt)
        turn.tell_roll(decker, attempt, throw, mine=False, shown=True, what="shield" if shield else "sever")
        if throw.success:
            line.cut_off(turn, decker)
        else:
            wires.fire(turn, sever, "fail")
