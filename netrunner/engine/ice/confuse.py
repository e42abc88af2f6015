from netrunner.ecs import Entity
from netrunner.engine import arsenal, attempts, hardware
from netrunner.engine.components import Decker, Launch
from netrunner.engine.systems import contacts, harm, knowledge, wires
from netrunner.engine.turn import Turn


def land(turn: Turn, piece: Entity, launch: Launch) -> None:
    world, victim = turn.world, wires.victim_of(turn.world, piece, launch)
    knowledge.expose(world, piece)
    if victim is None:
        return
    fuse = arsenal.raised(world, victim, "fuse")
    if not hardware.rig_of(world, victim).harm_percent:
        knowledge.tell_victim(turn, piece, victim, "immune")
    elif fuse is None or harm.attack(turn, piece, victim, fuse, "confuse").success:
        attempt = attempts.own(world, victim, world.get(victim, Decker).wits)
        throw = turn.throw(victim, "wits", piece, attempt)
        turn.tell_roll(victim, attempt, throw, mine=True, shown=True, what="wits")
        if throw.success:
            contacts.announce(turn, victim, "shakes-it-off")
        else:
            harm.stun(turn, victim, 1000 * turn.roll_amount(piece, "daze", victim, dice=1))
