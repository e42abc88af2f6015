"""The system is brought down by a decker who is not routed through it."""

from collections.abc import Iterator

from netrunner.ecs import ROOT, Entity, World
from netrunner.engine.components import Job, Line
from netrunner.engine.jobs.terms import Terms, admin_goal
from netrunner.engine.steps import goal
from netrunner.engine.turn import Turn
from netrunner.protocol.job import GoalView


def goals(world: World, job: Job) -> Iterator[GoalView]:
    yield admin_goal(world, job, job.achieved)
    yield goal(world, "crash", job.target, job.achieved)


def crashed(turn: Turn, system: Entity) -> None:
    job = turn.world.get(ROOT, Job)
    if system == job.target and system not in turn.world.get(job.player, Line).systems:
        turn.world.update(ROOT, Job, achieved=True)
    elif system == job.target and not job.achieved:
        turn.tell(job.player, "routed-through")


TERMS = Terms(goals, {"crashed": crashed})
