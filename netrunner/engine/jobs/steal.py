"""A file is downloaded, and decrypted if need be."""

from collections.abc import Iterator

from netrunner.ecs import World
from netrunner.engine.components import Haul, Job
from netrunner.engine.jobs.terms import Terms, prize_goal, prize_of
from netrunner.protocol.job import GoalView


def goals(world: World, job: Job) -> Iterator[GoalView]:
    yield prize_goal(world, job, "download", job.secured)
    if prize_of(world, job).cipher:
        yield prize_goal(world, job, "decrypt", job.secured and job.prize not in world.get(job.player, Haul).cargo)


TERMS = Terms(goals)
