from netrunner.ecs import Entity
from netrunner.engine import hardware
from netrunner.engine.components import Launch, Surging
from netrunner.engine.systems import knowledge, wires
from netrunner.engine.turn import Turn


def land(turn: Turn, piece: Entity, launch: Launch) -> None:
    world, victim = turn.world, wires.victim_of(turn.world, piece, launch)
    if victim is None:
        return
    if hardware.rig_of(world, victim).harm_percent:
        world.put(piece, Surging(victim))
        knowledge.tell_victim(turn, piece, victim, "winds-up")
    else:
        knowledge.tell_victim(turn, piece, victim, "immune")
