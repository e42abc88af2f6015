from netrunner.dice import Attempt
from netrunner.ecs import Entity
from netrunner.engine import queries
from netrunner.engine.components import Ice, Launch
from netrunner.engine.systems import knowledge, line, wires
from netrunner.engine.turn import Turn


def land(turn: Turn, sever: Entity, launch: Launch) -> None:
    world = turn.world
    knowledge.expose(world, sever)
    for decker in knowledge.watchers(world, world.get(sever, Ice).system):
        shield = queries.raised(world, decker, "shield")
        against = queries.own_attempt(world, decker, shield.skill).total if shield else None
        attempt = Attempt(queries.ice_skill(world, sever), against=against).plus("chain", launch.penalty)
        throw = turn.throw(sever, "sever", decker, attempt)
        turn.tell_roll(decker, attempt, throw, mine=False, shown=True, what="shield" if shield else "sever")
        if throw.success:
            line.cut_off(turn, decker)
        else:
            wires.fire(turn, sever, "fail")
