from netrunner.ecs import Entity
from netrunner.engine import hardware
from netrunner.engine.components import Ice, Launch, Surging
from netrunner.engine.systems import knowledge
from netrunner.engine.turn import Turn


def land(turn: Turn, piece: Entity, _launch: Launch) -> None:
    world = turn.world
    for victim in knowledge.watchers(world, world.get(piece, Ice).system)[:1]:
        knowledge.expose(world, piece)
        if hardware.rig_of(world, victim).harm_percent:
            world.put(piece, Surging(victim))
            knowledge.announce_of(turn, piece, "winds-up")
        else:
            knowledge.announce_of(turn, piece, "immune")
