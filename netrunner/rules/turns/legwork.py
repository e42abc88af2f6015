"""What legwork does to a decker's rolls."""

from netrunner.core.dice import Attempt
from netrunner.core.ecs import ROOT, Entity, World
from netrunner.rules.deck.components import Legwork
from netrunner.rules.ice.components import Gate, Ice
from netrunner.rules.jobs.components import Job
from netrunner.rules.net.components import System
from netrunner.rules.turns.turn import Turn

_NONE = Legwork()


def of(world: World, decker: Entity) -> Legwork:
    return world.find(decker, Legwork) or _NONE


def on(world: World, decker: Entity, system: Entity) -> Legwork:
    """The decker's legwork if `system` is the job's target, and none otherwise."""
    laid = world.find(decker, Legwork)
    return laid if laid and system == world.get(ROOT, Job).target else _NONE


def cold(world: World, decker: Entity, piece: Entity) -> int:
    return on(world, decker, world.get(piece, Ice).system).cold if world.has(piece, Gate) else 0


def tailored(world: World, decker: Entity, attempt: Attempt, program: str, piece: Entity) -> Attempt:
    return attempt.plus("tailored", dict(on(world, decker, world.get(piece, Ice).system).tailored).get(program, 0))


def purge_trojans(turn: Turn, owner: Entity) -> None:
    world = turn.world
    for decker, laid in world.each(Legwork):
        if laid.trojan and world.get(world.get(ROOT, Job).target, System).owner == owner:
            world.update(decker, Legwork, trojan=0)
            turn.tell(decker, "trojan-purged")
