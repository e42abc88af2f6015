"""Placing a call: trust, busy lines, and lines that a decker has opened."""

from itertools import count

from netrunner import content
from netrunner.core.ecs import Entity, World
from netrunner.core.luck import keyed_number
from netrunner.rules import queries
from netrunner.rules.knowledge import dossiers, sight
from netrunner.rules.knowledge.components import Dossier
from netrunner.rules.net.components import Contents, Link, System
from netrunner.rules.turns.turn import Turn


def is_trusted(world: World, known: Dossier, caller: Entity) -> bool:
    return known.staff or caller in world.get(known.system, System).trusts or caller in known.poses


def answers(world: World, known: Dossier, caller: Entity) -> bool:
    """Whether a system accepts a call from `caller`, as far as the decker knows."""
    system = world.get(known.system, System)
    is_choosy = known.trust_known and system.trusted_only
    return (known.driver or not system.protocol) and (not is_choosy or is_trusted(world, known, caller))


def busy_ms(world: World, link: Entity, called: Entity, placed_ms: int) -> int:
    """How long until one of the system's lines is free. This is fixed by the net, and is not a roll."""
    system = world.get(called, System)
    if not system.busy_percent or world.get(link, Link).kind == "dedicated":
        return 0
    slot_ms = content.rules().busy_slot_ms
    free = next(slot for slot in count(placed_ms // slot_ms) if not is_busy(system, slot))
    return max(0, free * slot_ms - placed_ms)


def is_busy(system: System, slot: int) -> bool:
    """Whether every line is in use. Only public facts count, since the wait shows before the system is known."""
    uses = (keyed_number(slot, system.kind, system.mile, line) % 100 for line in range(system.lines))
    return all(use < system.busy_percent for use in uses)


def hops_between(world: World, this: Entity, that: Entity) -> int:
    miles = abs(world.get(this, System).mile - world.get(that, System).mile)
    return max(1, -(-miles // content.rules().miles_per_hop))


def open_line(turn: Turn, decker: Entity, link: Link) -> None:
    """Opens and charts a link. If one already joins the two systems, hidden or not, it is used instead."""
    world, (here, far) = turn.world, link.ends
    existing = [each for each in world.get(here, Contents).links if queries.other_end(world, each, here) == far]
    entity = existing[0] if existing else world.spawn(link)
    for end in () if existing else link.ends:
        world.update(end, Contents, links=(*world.get(end, Contents).links, entity))
    dossiers.chart(world, decker, entity)
    turn.tell(decker, "line-opened", system=queries.name_of(world, far))
    sight.look_around(turn, decker)
