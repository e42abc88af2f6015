"""Moving a decker to another area or system, and keeping his line up to date."""

from netrunner import content
from netrunner.core.ecs import Entity, World
from netrunner.rules.deck.components import Loadout
from netrunner.rules.ice.components import Snared
from netrunner.rules.knowledge import dossiers, sight
from netrunner.rules.net import access
from netrunner.rules.net.components import Line, Place, System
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
