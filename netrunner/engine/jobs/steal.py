"""A file is downloaded, and decrypted if need be."""

from collections.abc import Iterator

from netrunner.ecs import World
from netrunner.engine import sides
from netrunner.engine.components import Contract, Haul, Job
from netrunner.engine.jobs.terms import Terms, prize_goal, prize_of
from netrunner.engine.steps import goal
from netrunner.protocol.job import GoalView


def goals(world: World, job: Job) -> Iterator[GoalView]:
    if job.taken_by is None:
        yield prize_goal(world, job, "download", job.secured)
    else:
        yield goal(world, "rob", world.get(job.taken_by, Contract).drop, False, sides.name_of(world, job.taken_by))
    if prize_of(world, job).cipher:
        yield prize_goal(world, job, "decrypt", job.secured and job.prize not in world.get(job.player, Haul).cargo)


TERMS = Terms(goals)
