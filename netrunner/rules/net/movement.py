"""Moving a decker to another area or system, and whether a call is answered: trust and busy lines."""

from itertools import count

from netrunner import content
from netrunner.core.ecs import Entity, World
from netrunner.core.luck import keyed_number
from netrunner.rules import queries
from netrunner.rules.deck.components import Loadout
from netrunner.rules.ice.components import Snared
from netrunner.rules.knowledge import dossiers, sight
from netrunner.rules.knowledge.components import Dossier
from netrunner.rules.net import access
from netrunner.rules.net.components import Contents, Line, Link, Place, System
from netrunner.rules.turns import tasks
from netrunner.rules.turns.turn import Turn


def extended(line: tuple[Entity, ...], system: Entity) -> tuple[Entity, ...]:
    return line[: line.index(system) + 1] if system in line else (*line, system)


def stand_in(world: World, decker: Entity, system: Entity) -> None:
    line = extended(world.get(decker, Line).systems, system)
    world.put(decker, Line(line), Place(system, world.get(system, System).areas[0]))
    closing = local_programs(world, decker)
    world.update(decker, Loadout, up=tuple(each for each in world.get(decker, Loadout).up if each not in closing))
    world.remove(decker, Snared)


def local_programs(world: World, decker: Entity) -> list[str]:
    """The programs that close when the decker leaves this system."""
    return [program for program in world.get(decker, Loadout).up if content.programs()[program].local]


def stand_at(world: World, decker: Entity, area: str) -> None:
    world.update(decker, Place, area=area)


def walk_to(turn: Turn, decker: Entity, area: str) -> None:
    stand_at(turn.world, decker, area)
    turn.tell(decker, "entered", area=area)
    sight.look_around(turn, decker)
    turn.publish("arrived", decker)


def move_to(turn: Turn, decker: Entity, system: Entity, *, greeted: bool = True) -> None:
    world, before = turn.world, turn.world.get(decker, Line).systems
    first_visit = not dossiers.dossier(world, decker, system).visited
    tasks.abort(turn, decker, lambda _task: True)
    switch_system(turn, decker, system)
    dossiers.amend(world, decker, system, visited=True, down=False)
    name = world.get(system, System).name
    turn.tell(decker, "moved-back" if system in before else "connected", system=name)
    if first_visit:
        sight.second_look(turn, decker, system)
    sight.look_around(turn, decker)
    known = dossiers.dossier(world, decker, system)
    if greeted and system not in before and "backdoor" not in known.footholds and not known.staff:
        turn.cue(decker, "connects", system)
        turn.publish("connected", decker)
    # A Watchdog may have destroyed a drone.
    if world.has(decker, Place):
        access.walk_in(turn, decker)
        turn.publish("arrived", decker)


def switch_system(turn: Turn, decker: Entity, system: Entity) -> None:
    for program in local_programs(turn.world, decker):
        turn.tell(decker, "closed", program=program)
    stand_in(turn.world, decker, system)
    turn.publish("moved", system)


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
