from netrunner.ecs import Entity
from netrunner.engine import arsenal, attempts
from netrunner.engine.components import Launch
from netrunner.engine.systems import knowledge, line, loose, wires
from netrunner.engine.turn import Turn


def land(turn: Turn, sever: Entity, launch: Launch) -> None:
    world, victim = turn.world, wires.victim_of(turn.world, sever, launch)
    knowledge.expose(world, sever)
    if victim is None:
        return
    shield = arsenal.raised(world, victim, "shield")
    attempt = attempts.on_decker(world, sever, victim, shield).plus("chain", launch.penalty)
    throw = turn.throw(sever, "sever", victim, attempt)
    turn.tell_roll(victim, attempt, throw, mine=False, shown=True, what="shield" if shield else "sever")
    loose.report(turn, sever, attempt, throw)
    if throw.success:
        line.cut_off(turn, victim, by=loose.runner_of(world, sever))
    else:
        wires.fire(turn, sever, "fail")
