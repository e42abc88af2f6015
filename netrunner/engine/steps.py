"""One step of anybody's job."""

from netrunner.ecs import Entity, World
from netrunner.engine.components import System
from netrunner.protocol.job import GoalKind, GoalView


def goal(world: World, kind: GoalKind, system: Entity, done: bool, thing: str = "") -> GoalView:
    front = world.get(system, System)
    return GoalView(kind, front.name, front.city, thing, done)
