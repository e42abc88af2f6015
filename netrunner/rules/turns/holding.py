"""A wait that goes on, Phase after Phase, until its time is up or something happens that the decker could notice.

Whatever he is told interrupts him. So does what he could notice without being told, which is listed here. To interrupt
him needlessly does no harm, since he then decides from his view as on any other turn.
"""

from netrunner.core.ecs import Entity
from netrunner.rules.deck import hardware
from netrunner.rules.net.components import Place
from netrunner.rules.opponents import sides
from netrunner.rules.turns import tasks
from netrunner.rules.turns.components import Holding
from netrunner.rules.turns.turn import Turn


def waits_on(turn: Turn, decker: Entity) -> bool:
    """At a decker's turn, takes a wait for him if he is still holding."""
    holding = turn.world.find(decker, Holding)
    if holding is None:
        return False
    if turn.now_ms >= holding.until_ms:
        turn.interrupt(decker)
        return False
    turn.waited.append(decker)
    tasks.give_turn(turn, decker, hardware.phase_ms(turn.world, decker))
    return True


def stir(turn: Turn, decker: Entity) -> None:
    """Somebody has begun an action, or has arrived. Strangers in his system may notice."""
    world, place = turn.world, turn.world.find(decker, Place)
    for other, _ in world.each(Holding):
        if place and world.get(other, Place).system == place.system and not sides.are_allies(world, decker, other):
            turn.interrupt(other)


def rouse_staff(turn: Turn, _system: Entity) -> None:
    """A log has a new entry, or an Alert has risen."""
    for other, _ in turn.world.each(Holding):
        if sides.is_staff(turn.world, other):
            turn.interrupt(other)
