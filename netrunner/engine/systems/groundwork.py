"""What legwork does to a decker's rolls."""

from netrunner.dice import Attempt
from netrunner.ecs import ROOT, Entity, World
from netrunner.engine.components import Gate, Groundwork, Ice, Job, System
from netrunner.engine.turn import Turn

_NONE = Groundwork()


def of(world: World, decker: Entity) -> Groundwork:
    return world.find(decker, Groundwork) or _NONE


def on(world: World, decker: Entity, system: Entity) -> Groundwork:
    """Most of it is about the target alone."""
    laid = world.find(decker, Groundwork)
    return laid if laid and system == world.get(ROOT, Job).target else _NONE


def cold(world: World, decker: Entity, piece: Entity) -> int:
    return on(world, decker, world.get(piece, Ice).system).cold if world.has(piece, Gate) else 0


def tailored(world: World, decker: Entity, attempt: Attempt, program: str, piece: Entity) -> Attempt:
    return attempt.plus("tailored", dict(on(world, decker, world.get(piece, Ice).system).tailored).get(program, 0))


def purge_trojans(turn: Turn, owner: Entity) -> None:
    world = turn.world
    for decker, laid in world.each(Groundwork):
        if laid.trojan and world.get(world.get(ROOT, Job).target, System).owner == owner:
            world.update(decker, Groundwork, trojan=0)
            turn.tell(decker, "trojan-purged")
