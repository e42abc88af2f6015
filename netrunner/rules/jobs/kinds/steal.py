"""A file is downloaded, and decrypted if need be."""

from collections.abc import Iterator

from netrunner.core.ecs import World
from netrunner.protocol.job import GoalView
from netrunner.rules.files.components import Haul
from netrunner.rules.jobs.components import Job
from netrunner.rules.jobs.goals import JobRules, goal, prize_goal, prize_of
from netrunner.rules.opponents import sides
from netrunner.rules.opponents.components import Contract


def goals(world: World, job: Job) -> Iterator[GoalView]:
    if job.taken_by is None:
        yield prize_goal(world, job, "download", job.secured)
    else:
        yield goal(world, "rob", world.get(job.taken_by, Contract).drop, False, sides.name_of(world, job.taken_by))
    if prize_of(world, job).cipher:
        yield prize_goal(world, job, "decrypt", job.secured and job.prize not in world.get(job.player, Haul).cargo)


RULES = JobRules(goals)
