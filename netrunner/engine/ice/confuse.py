from netrunner import content
from netrunner.ecs import Entity, World
from netrunner.engine import arsenal, attempts, hardware, queries
from netrunner.engine.components import Decker, Launch
from netrunner.engine.systems import contacts, harm, knowledge, loose, wires
from netrunner.engine.turn import Turn

_TRIED = "daze"


def habituation(world: World, runner: Entity, victim: Entity) -> int:
    """Every try makes the next easier to shake off, or one decker could keep another stunned for good."""
    return content.fights().habituation * queries.misses(world, runner, _TRIED, victim)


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
        if (runner := loose.runner_of(world, piece)) is not None:
            attempt = attempt.plus("used to it", habituation(world, runner, victim))
            turn.count_miss(runner, _TRIED, victim)
        throw = turn.throw(victim, "wits", piece, attempt)
        turn.tell_roll(victim, attempt, throw, mine=True, shown=True, what="wits")
        if throw.success:
            contacts.announce(turn, victim, "shakes-it-off")
        else:
            harm.stun(turn, victim, 1000 * turn.roll_amount(piece, "daze", victim, dice=1))
