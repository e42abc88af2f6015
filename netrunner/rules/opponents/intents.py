"""Stores an opponent's memory. When his intent changes, it is recorded for the debrief and he may speak."""

from netrunner import content
from netrunner.core.ecs import ROOT, Entity, World
from netrunner.protocol.minds import Memory
from netrunner.protocol.opponents import IntentView
from netrunner.rules import queries
from netrunner.rules.detection import presence
from netrunner.rules.detection.components import Log
from netrunner.rules.jobs.components import Job
from netrunner.rules.net.components import Place
from netrunner.rules.opponents import contacts, keepers, sides
from netrunner.rules.opponents.components import Drone, Intent, Keeper, Mind, Persona
from netrunner.rules.turns.turn import Turn


def remember(turn: Turn, decker: Entity, memory: Memory) -> None:
    world, mind = turn.world, turn.world.get(decker, Mind)
    if memory != mind.memory:
        world.put(decker, Mind(memory, mind.said))
    if memory.why != mind.memory.why and not world.has(decker, Drone):
        world.spawn(Intent(decker, _intent_view(world, decker, memory.why)))
    if memory.why not in (*mind.said, *content.fights().unspoken):
        _speak(turn, decker, memory.why)


def is_overheard(world: World, observer: Entity, decker: Entity) -> bool:
    """Whether the observer hears him: from inside his system, through a Monitor, or after hailing him."""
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


def _intent_view(world: World, decker: Entity, why: str) -> IntentView:
    place, player = world.get(decker, Place), world.get(ROOT, Job).player
    where = queries.now_ms(world), why, queries.name_of(world, place.system), place.area
    known = contacts.of(world, decker, player)
    beat = keepers.systems_kept(world, decker) if world.has(decker, Keeper) else ()
    logged = [
        (entry.at_ms, each, entry.area) for each in beat if (log := world.find(each, Log)) for entry in log.on(player)
    ]
    at_ms, system, area = max(logged, default=(-1, ROOT, ""))
    if known and (known.in_sight or known.seen_ms >= at_ms):
        seen = queries.name_of(world, known.system), known.area
        return IntentView(*where, "in-sight" if known.in_sight else "last-seen", *seen)
    return (
        IntentView(*where, "evidence", queries.name_of(world, system), area)
        if logged
        else IntentView(*where, "nothing")
    )
