"""Who is who among the deckers of a run."""

from netrunner import content
from netrunner.content.opponents import OpponentKind
from netrunner.core.ecs import Entity, World, derived
from netrunner.rules.net.components import Place
from netrunner.rules.opponents.components import Drone, Keeper, Persona

PLAYER = "decker"


def kind_of(world: World, decker: Entity) -> OpponentKind:
    return content.opponents().kinds[world.get(decker, Persona).kind]


def name_of(world: World, decker: Entity) -> str:
    return world.get(decker, Persona).name


def is_player(world: World, decker: Entity) -> bool:
    return world.get(decker, Persona).kind == PLAYER


def is_staff(world: World, decker: Entity) -> bool:
    return world.get(decker, Persona).side == "staff"


def is_sysop(world: World, decker: Entity) -> bool:
    return kind_of(world, decker).mind == "sysop"


def is_intruder(world: World, decker: Entity) -> bool:
    """The player or a rival: somebody whom ice goes for."""
    return not is_staff(world, decker) and not world.has(decker, Drone)


def intruders(world: World) -> list[Entity]:
    """Every intruder, on the net or not."""
    return [decker for decker, _ in world.each(Persona) if is_intruder(world, decker)]


def principal(world: World, decker: Entity) -> Entity:
    """A drone's launcher. For anyone else, the decker himself."""
    drone = world.find(decker, Drone)
    return drone.launcher if drone else decker


def drones_of(world: World, decker: Entity) -> list[Entity]:
    return [each for each, drone in world.each(Drone) if drone.launcher == decker and world.has(each, Place)]


def crew(world: World, decker: Entity) -> list[Entity]:
    """A decker and his drones, who share one map."""
    head = principal(world, decker)
    return [head, *drones_of(world, head)]


def are_allies(world: World, this: Entity, that: Entity) -> bool:
    return (is_staff(world, this) and is_staff(world, that)) or principal(world, this) == principal(world, that)


def strangers(world: World, decker: Entity) -> list[tuple[Entity, Place]]:
    """Everyone on the net who is not on his side."""
    allies = _allies(world, decker)
    return [each for each in world.each(Place) if each[0] not in allies]


@derived(Drone, Persona)
def _allies(world: World, decker: Entity) -> set[Entity]:
    return {other for other, _ in world.each(Persona) if are_allies(world, decker, other)}


@derived(Keeper, Persona)
def chief_keeper(world: World, system: Entity) -> Entity | None:
    """The keeper whom a briefing would name: one who logs on, if the system has any."""
    staff = [each for each, keeper in world.each(Keeper) if keeper.system == system and not kind_of(world, each).drone]
    return min(staff, key=lambda each: kind_of(world, each).resident, default=None)
