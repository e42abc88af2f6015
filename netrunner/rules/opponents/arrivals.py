"""A keeper who has been paged arrives at his post."""

from netrunner.core.ecs import Entity
from netrunner.rules import queries
from netrunner.rules.detection import presence
from netrunner.rules.knowledge import dossiers, sight
from netrunner.rules.net import footholds
from netrunner.rules.net.components import Contents, Down, Line, Link, Place
from netrunner.rules.opponents import contacts, keepers, sides
from netrunner.rules.opponents.components import Keeper, Mind, Persona, Standby
from netrunner.rules.turns.components import Timer
from netrunner.rules.turns.turn import Turn

_REDIAL_MS = 1000


def arrive(turn: Turn, timer: Timer) -> None:
    world, keeper = turn.world, timer.subject
    post = world.get(keeper, Keeper)
    if world.has(post.system, Down):
        if not queries.is_wrecked(world, post.system):
            keepers.expect(turn, keeper, _REDIAL_MS)
    elif sides.is_sysop(world, keeper) and keepers.has_foothold_on(world, post.system, "lockout"):
        keepers.shut_out(turn, keeper)
    else:
        keepers.announce(turn, keeper, "keeper-arrives", area=post.area)
        take_post(turn, keeper)
        keepers.wake(turn, keeper)
        _type_password(turn, keeper)


def take_post(turn: Turn, keeper: Entity) -> None:
    """Puts a keeper at his post, on standby until he is woken."""
    world, post = turn.world, turn.world.get(keeper, Keeper)
    world.put(keeper, Place(post.system, post.area), Line((post.system,)), Standby())
    world.put(keeper, Mind(said=world.get(keeper, Mind).said))
    world.update(keeper, Persona, fate="present")
    dossiers.discover(world, keeper, post.system)
    systems = keepers.systems_kept(world, keeper)
    for link in (link for system in systems for link in world.get(system, Contents).links):
        if all(end in systems for end in world.get(link, Link).ends):
            dossiers.chart(world, keeper, link)
    sight.look_around(turn, keeper)
    for caller in dossiers.callers(world, post.system):
        contacts.see(world, caller, keeper)
    presence.moved(turn, keeper)


def _type_password(turn: Turn, keeper: Entity) -> None:
    for decker in sides.intruders(turn.world):
        if footholds.has(turn.world, decker, turn.world.get(keeper, Keeper).system, "monitor"):
            keepers.give_up_key(turn, keeper, decker)
