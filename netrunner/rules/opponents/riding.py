"""Riding: a rider follows another decker, his mount, through every gate and past every Watchdog."""

from netrunner.core.ecs import Entity, World
from netrunner.rules import queries
from netrunner.rules.deck.components import Decker
from netrunner.rules.detection import presence
from netrunner.rules.ice.components import Gate, Snared
from netrunner.rules.knowledge import dossiers
from netrunner.rules.net import access, movement
from netrunner.rules.net.components import Contents, Place
from netrunner.rules.opponents import contacts, sides
from netrunner.rules.opponents.components import Home, Riding
from netrunner.rules.turns import attempts, tasks
from netrunner.rules.turns.turn import Turn


def riders(world: World, horse: Entity) -> list[Entity]:
    return [rider for rider, riding in world.each(Riding) if riding.horse == horse]


def carry(turn: Turn, horse: Entity) -> None:
    """Moves the riders along with their mount. It runs before anyone looks at him."""
    world, place = turn.world, turn.world.get(horse, Place)
    for rider in riders(world, horse):
        before = world.get(rider, Place)
        if world.has(rider, Snared) or world.has(place.system, Home):
            dismount(turn, rider)
        elif before.system != place.system:
            dossiers.chart(world, rider, queries.link_between(world, before.system, place.system))
            movement.move_to(turn, rider, place.system, greeted=False)
        else:
            tasks.abort(turn, rider, lambda task: task.action.verb == "go")
            _slip_in(turn, rider, place)
            movement.walk_to(turn, rider, place.area)


def dismount(turn: Turn, rider: Entity) -> None:
    if riding := turn.world.find(rider, Riding):
        turn.world.remove(rider, Riding)
        turn.tell(rider, "dismounted", who=sides.name_of(turn.world, riding.horse))


def throw_all(turn: Turn, horse: Entity) -> None:
    for rider in riders(turn.world, horse):
        dismount(turn, rider)


def check_for_riders(turn: Turn, horse: Entity) -> bool:
    """Each rider without a truce must win a contest to stay on. Returns whether any was thrown off."""
    world, thrown = turn.world, False
    for rider in riders(world, horse):
        known = contacts.of(world, horse, rider)
        if known and known.truce:
            continue
        attempt = attempts.own(world, rider, world.get(rider, Decker).hacking, world.get(horse, Decker).hacking)
        throw = turn.throw(rider, "cling", horse, attempt)
        turn.tell_roll(rider, attempt, throw, mine=True, shown=True, what="cling", who=sides.name_of(world, horse))
        if not throw.success:
            thrown = True
            turn.tell(horse, "rider-thrown", who=sides.name_of(world, rider))
            dismount(turn, rider)
            presence.spot(turn, horse, rider)
    return thrown


def _slip_in(turn: Turn, rider: Entity, place: Place) -> None:
    world = turn.world
    for piece in world.get(place.system, Contents).ice:
        gate = world.find(piece, Gate)
        if gate and gate.area == place.area and queries.program_of(world, piece).gate == "password":
            dossiers.sight(world, rider, piece, passed=True)
            if access.is_login(world, piece):
                access.grant(turn, rider, place.system, "user")
