from netrunner.ecs import Entity
from netrunner.engine import arsenal, attempts, hardware
from netrunner.engine.components import Decker, Ice, Launch
from netrunner.engine.systems import harm, knowledge
from netrunner.engine.turn import Turn


def land(turn: Turn, piece: Entity, _launch: Launch) -> None:
    world = turn.world
    knowledge.expose(world, piece)
    for decker in knowledge.watchers(world, world.get(piece, Ice).system):
        fuse = arsenal.raised(world, decker, "fuse")
        if not hardware.rig_of(world, decker).harm_percent:
            knowledge.announce_of(turn, piece, "immune")
        elif fuse is None or harm.attack(turn, piece, decker, fuse, "confuse").success:
            attempt = attempts.own(world, decker, world.get(decker, Decker).wits)
            throw = turn.throw(decker, "wits", piece, attempt)
            turn.tell_roll(decker, attempt, throw, mine=True, shown=True, what="wits")
            if not throw.success:
                harm.stun(turn, decker, 1000 * turn.roll_amount(piece, "daze", decker, dice=1))
