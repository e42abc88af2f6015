"""An opponent turns to something new: it may say so, and the debrief will."""

from netrunner import content
from netrunner.ecs import ROOT, Entity, World
from netrunner.engine import queries, sides
from netrunner.engine.components import Deed, Drone, Job, Keeper, Log, Mind, Persona, Place
from netrunner.engine.systems import contacts, keepers, presence
from netrunner.engine.turn import Turn
from netrunner.protocol.minds import Memory
from netrunner.protocol.opponents import DeedView


def remember(turn: Turn, decker: Entity, memory: Memory) -> None:
    world, mind = turn.world, turn.world.get(decker, Mind)
    world.put(decker, Mind(memory, mind.said))
    if memory.why != mind.memory.why and not world.has(decker, Drone):
        world.spawn(Deed(decker, _deed(world, decker, memory.why)))
    if memory.why not in (*mind.said, *content.fights().unspoken):
        _speak(turn, decker, memory.why)


def is_overheard(world: World, observer: Entity, decker: Entity) -> bool:
    """From inside his system, through a Monitor, or by one who has hailed him."""
    known = contacts.of(world, observer, decker)
    if known is None or not known.in_sight:
        return False
    is_near = world.get(observer, Place).system == world.get(decker, Place).system
    return is_near or known.hailed or presence.is_monitored(world, observer, decker)


def _speak(turn: Turn, decker: Entity, why: str) -> None:
    world, persona, player = turn.world, turn.world.get(decker, Persona), turn.world.get(ROOT, Job).player
    if sides.kind_of(world, decker).speaks and is_overheard(world, player, decker):
        world.update(decker, Mind, said=(*world.get(decker, Mind).said, why))
        voice = persona.temper if sides.is_sysop(world, decker) else sides.kind_of(world, decker).mind
        turn.tell(player, "says", who=persona.name, voice=voice, why=why)


def _deed(world: World, decker: Entity, why: str) -> DeedView:
    place, player = world.get(decker, Place), world.get(ROOT, Job).player
    where = queries.now_ms(world), why, queries.name_of(world, place.system), place.area
    known, beat = contacts.of(world, decker, player), keepers.beat(world, decker) if world.has(decker, Keeper) else ()
    logged = [
        (entry.at_ms, each, entry.area) for each in beat if (log := world.find(each, Log)) for entry in log.on(player)
    ]
    at_ms, system, area = max(logged, default=(-1, ROOT, ""))
    if known and (known.in_sight or known.seen_ms >= at_ms):
        seen = queries.name_of(world, known.system), known.area
        return DeedView(*where, "in-sight" if known.in_sight else "last-seen", *seen)
    return DeedView(*where, "evidence", queries.name_of(world, system), area) if logged else DeedView(*where, "nothing")
