"""A record is altered, with no evidence left on its system."""

from collections.abc import Iterator

from netrunner.ecs import World
from netrunner.engine.components import Job, Log
from netrunner.engine.jobs.terms import Terms, prize_goal
from netrunner.engine.systems import knowledge
from netrunner.protocol.job import GoalView


def goals(world: World, job: Job) -> Iterator[GoalView]:
    yield prize_goal(world, job, "alter", job.secured)
    is_clean = job.secured and not knowledge.dossier(world, job.player, job.target).evidence
    yield prize_goal(world, job, "clean", is_clean)


def truth(world: World, job: Job) -> bool:
    """An Erase works whether or not its result has been read."""
    return job.secured and not world.get(job.target, Log).on(job.player)


TERMS = Terms(goals, truth=truth)
